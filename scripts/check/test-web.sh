#!/usr/bin/env bash
# Tests the board in a real browser: scripts/check/test-web.sh [--site] [TEST_FILE...]
# The page is served by `ringside gui`, or with --site is the static site, which is built first.
# The program is $RINGSIDE or build/ringside. The browsers are $CHROMIUM and $FIREFOX, or those on PATH.
set -euo pipefail

scripts=$(dirname "$0")
RINGSIDE=$(realpath -m "${RINGSIDE:-$scripts/../../build/ringside}")
[[ -x $RINGSIDE ]] || { echo "test-web.sh: $RINGSIDE is not built" >&2; exit 1; }
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
[[ -n $CHROMIUM ]] || { echo "test-web.sh: there is no chromium on PATH; install it, or set CHROMIUM" >&2; exit 1; }
export RINGSIDE CHROMIUM

# shellcheck source=scripts/tools/web-tools.sh
source "$scripts/../tools/web-tools.sh"
if [[ ${1:-} == --site ]]; then
  shift
  scripts/site.sh >&2
  export RINGSIDE_SITE=$PWD/build-site
  if (($# == 0)); then
    for file in tests/gui/*.test.js tests/gui/site/*.test.js; do
      [[ $file == */server.test.js ]] || set -- "$@" "$file"
    done
  fi
  if [[ -z ${FIREFOX:-} && $* =~ browsers\.test|measure ]]; then
    scripts/packages.sh firefox
    FIREFOX=$(command -v firefox-esr || command -v firefox)
    export FIREFOX
  fi
fi
(($# > 0)) || set -- tests/gui/*.test.js
exec node --test --test-concurrency="${JOBS:-$(nproc)}" --test-reporter=spec "$@"
