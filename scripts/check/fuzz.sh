#!/usr/bin/env bash
# Fuzzes parsers with libFuzzer. What it learns and finds is kept in build-fuzz/found/.
# Usage: scripts/check/fuzz.sh SECONDS [TARGET...]    (seconds for each; the targets are the folders of tests/fuzz/corpus)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
if [[ ! ${1:-} =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: scripts/check/fuzz.sh SECONDS [TARGET...]" >&2
  exit 2
fi
scripts/packages.sh build sanitise
cmake --preset fuzz --log-level WARNING
cmake --build build-fuzz --parallel "${JOBS:-$(nproc)}" --target fuzzer

targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls tests/fuzz/corpus)
status=0
for target in "${targets[@]}"; do
  found=build-fuzz/found/$target
  mkdir -p "$found"
  if FUZZ_TARGET=$target build-fuzz/tests/fuzzer -max_total_time="$1" -timeout=20 -artifact_prefix="$found-" \
    "$found" "tests/fuzz/corpus/$target" 2>"$found.log"; then
    echo "$target: $(tail -n 1 "$found.log")"
  else
    echo "$target: FAILED; see $found.log"
    status=1
  fi
done
exit "$status"
