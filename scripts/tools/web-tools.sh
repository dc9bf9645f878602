# Sourced by the scripts that check the page: goes to the repository's root, and installs the npm packages if
# they are missing or stale.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
# Ubuntu 22.04 has Node 12.
if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor >= 1819 ? 0 : 1)' 2>/dev/null; then
  newer_node=$(scripts/tools/conda.sh node nodejs=22) || { echo "The page's checks need Node 18.19 or later" >&2 && exit 1; }
  PATH=$newer_node/bin:$PATH
fi
if ! cmp -s package-lock.json node_modules/.installed-from; then
  npm ci --no-audit --no-fund --ignore-scripts >&2
  cp package-lock.json node_modules/.installed-from
fi
PATH=$PWD/node_modules/.bin:$PATH
