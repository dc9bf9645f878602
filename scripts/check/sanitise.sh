#!/usr/bin/env bash
# Runs the tests under a sanitiser. Further arguments go to ctest.
# Usage: scripts/check/sanitise.sh address    every C++ test, with the undefined-behaviour sanitiser too
#        scripts/check/sanitise.sh thread     the tests of code that has threads
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# The tests of limits cap the address space, in which no sanitiser can start.
left_out='^Limits/'
case ${1:-} in
  address) ;;
  # These tests are slow, or many, and do their work on one thread.
  thread)
    left_out+='|^(Sprt|Ratings|Book|Model)\.|^Training\.The(Whole)?Loop|CutShort|ProveTheShortOnes'
    left_out+='|BeatsRandomPlay|RepeatsExactly|NamesAReply'
    ;;
  *)
    echo "Usage: scripts/check/sanitise.sh address|thread [CTEST OPTION...]" >&2
    exit 2
    ;;
esac
scripts/packages.sh build sanitise
cmake --preset "$1" --log-level WARNING
cmake --build "build-$1" --parallel "${JOBS:-$(nproc)}" --target ringside_tests

# A status of their own keeps a report in a child process from passing for an expected failure.
export UBSAN_OPTIONS=exitcode=66:print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
# Freed memory that is held back would look like growth to the tests that watch for it.
export ASAN_OPTIONS=exitcode=66:quarantine_size_mb=8
# Older sanitisers cannot start under the wide address randomisation of newer kernels.
fixed_addresses=(setarch -R)
setarch -R true 2>/dev/null || fixed_addresses=()
"${fixed_addresses[@]}" ctest --test-dir "build-$1" --output-on-failure --no-tests=error \
  --parallel "${JOBS:-$(nproc)}" --exclude-regex "$left_out" "${@:2}"
