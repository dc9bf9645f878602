# Sourced by the scripts that check the page: goes to the repository's root, and installs the npm packages if
# they are missing or stale.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
if ! cmp -s package-lock.json node_modules/.installed-from; then
  npm ci --no-audit --no-fund --ignore-scripts >&2
  cp package-lock.json node_modules/.installed-from
fi
PATH=$PWD/node_modules/.bin:$PATH
