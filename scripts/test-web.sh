#!/usr/bin/env bash
# Tests `ringside gui` in a real browser: scripts/test-web.sh [TEST_FILE...]
# The program is $RINGSIDE or build/ringside, and the browser is $CHROMIUM or the chromium on PATH.
set -euo pipefail

RINGSIDE=$(realpath -m "${RINGSIDE:-$(dirname "$0")/../build/ringside}")
[[ -x $RINGSIDE ]] || { echo "test-web.sh: $RINGSIDE is not built" >&2; exit 1; }
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
[[ -n $CHROMIUM ]] || { echo "test-web.sh: there is no chromium on PATH; install it, or set CHROMIUM" >&2; exit 1; }
export RINGSIDE CHROMIUM

# shellcheck source=scripts/web-tools.sh
source "$(dirname "$0")/web-tools.sh"
(($# > 0)) || set -- tests/gui/*.test.js
exec node --test --test-reporter=spec "$@"
