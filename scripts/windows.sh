#!/usr/bin/env bash
# Cross-builds build-windows/ringside.exe with MinGW-w64, and puts it in a zip beside it.
# Usage: scripts/windows.sh [test [CTEST_ARGUMENT...]]    (`test` also runs the tests under Wine)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
if [[ ${1:-test} != test ]]; then
  echo "Usage: scripts/windows.sh [test [CTEST_ARGUMENT...]]" >&2
  exit 2
fi
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

scripts/packages.sh build windows
libraries=$(scripts/library-sources.sh)
cmake --preset windows --log-level WARNING -DRINGSIDE_LIBRARY_SOURCES="$libraries"
cmake --build build-windows --parallel "$jobs" --target windows_zip
ls build-windows/ringside-*.zip
(($# > 0)) || exit 0

scripts/packages.sh wine
cmake --build build-windows --parallel "$jobs"
# Wine takes the encoding of file names from the locale.
export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
# Otherwise the first test would start Wine's services, and wait for them to let go of its output.
wineserver --persistent || true
trap 'wineserver --kill' EXIT
wineboot >/dev/null 2>&1
ctest --test-dir build-windows --output-on-failure --no-tests=error --parallel "$jobs" "${@:2}"
(($# > 1)) || tests/platform/windows.sh
