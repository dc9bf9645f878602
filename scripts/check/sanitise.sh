#!/usr/bin/env bash
# Runs the tests under a sanitiser. Further arguments go to ctest.
# Usage: scripts/check/sanitise.sh address    every C++ test, with the undefined-behaviour sanitiser too
#        scripts/check/sanitise.sh thread     the tests of code that has threads
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

case ${1:-} in
  address) folders=() ;;
  thread) folders=(api match search server training ugi) ;;
  *)
    echo "Usage: scripts/check/sanitise.sh address|thread [CTEST OPTION...]" >&2
    exit 2
    ;;
esac
scripts/packages.sh build sanitise
cmake --preset "$1" --log-level WARNING
targets=("${folders[@]/%/_tests}")
cmake --build "build-$1" --parallel "${JOBS:-$(nproc)}" --target "${targets[@]:-all}"

# A status of their own keeps a report in a child process from passing for an expected failure.
export UBSAN_OPTIONS=exitcode=66:print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
# Freed memory that is held back would look like growth to the tests that watch for it.
export ASAN_OPTIONS=exitcode=66:quarantine_size_mb=8
# Older sanitisers cannot start under the wide address randomisation of newer kernels.
fixed_addresses=(setarch -R)
setarch -R true 2>/dev/null || fixed_addresses=()
selection=()
if [[ $1 == thread ]]; then
  # These tests are slow, and do their work on one thread.
  one_thread='^(Sprt|Ratings|Book|Model)\.|^Training\.The(Whole)?Loop|CutShort|ProveTheShortOnes'
  one_thread+='|BeatsRandomPlay|RepeatsExactly|NamesAReply'
  selection=(--label-regex "$(IFS='|' && echo "${folders[*]}")" --exclude-regex "$one_thread")
fi
"${fixed_addresses[@]}" ctest --test-dir "build-$1" --output-on-failure --no-tests=error \
  --parallel "${JOBS:-$(nproc)}" "${selection[@]}" "${@:2}"
