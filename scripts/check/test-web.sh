#!/usr/bin/env bash
# Tests the board in a real browser: scripts/check/test-web.sh [--site] [TEST_FILE...]
# The page is served by `ringside gui`, or with --site is the static site, which is built first.
# The program is $RINGSIDE or build/ringside. The browsers are $CHROMIUM and $FIREFOX, or those on PATH.
set -euo pipefail

scripts=$(dirname "$0")
RINGSIDE=$(realpath -m "${RINGSIDE:-$scripts/../../build/ringside}")
[[ -x $RINGSIDE ]] || { echo "test-web.sh: $RINGSIDE is not built" >&2; exit 1; }
export RINGSIDE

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

browsers=(chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
# The headless shell needs half the processor time, but it installs no apps and keeps no pages for Back.
[[ $* == *app.test* ]] || browsers=(chromium-headless-shell "${browsers[@]}")
for browser in "${browsers[@]}"; do
  # Ubuntu's chromium-browser may be only a note that says to install a snap.
  if [[ -z ${CHROMIUM:-} ]] && "$browser" --version >/dev/null 2>&1; then CHROMIUM=$(command -v "$browser"); fi
done
[[ -n ${CHROMIUM:-} ]] || { echo "The page's tests need Chromium or Google Chrome: install one, or set CHROMIUM." >&2; exit 1; }
export CHROMIUM
exec node --test --test-concurrency="${JOBS:-$(nproc)}" --test-reporter=spec "$@"
