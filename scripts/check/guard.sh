#!/usr/bin/env bash
# Fails if the AVX2 build's hot path needs more instructions than bench/micro/instructions.txt allows.
# Usage: scripts/check/guard.sh [--update | --prove]
#   --update  records the present counts
#   --prove   checks that the guard fails on a copy whose move generator is slowed
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scripts/packages.sh build test ci

baseline=bench/micro/instructions.txt
allowed_percent=3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints "NAME INSTRUCTIONS" for each workload of the source tree $1, for a thousand of its items.
measure() {
  cmake -S "$1" --preset test >/dev/null
  cmake --build "$1/build" --target workload >&2
  local name items total
  for name in perft playouts evaluation search; do
    items=$(valgrind --quiet --tool=callgrind --toggle-collect=counted_work --callgrind-out-file="$work/counts" \
      "$1/build/tests/workload" "$name")
    total=$(awk '$1 == "totals:" { print $2 }' "$work/counts")
    echo "$name $((total * 1000 / items))"
  done
}

compare() {
  awk -v allowed="$allowed_percent" '
    NR == FNR { if ($1 !~ /^#/) recorded[$1] = $2; next }
    {
      change = 100 * ($2 / recorded[$1] - 1)
      verdict = $2 == 0 ? "NOT MEASURED" : change > allowed ? "SLOWER" : "ok"
      printf "%-11s %9d instructions, %+6.1f%%  %s\n", $1, $2, change, verdict
      if (verdict != "ok") failed = 1
    }
    END { exit failed }' "$baseline" "$1"
}

case ${1:-} in
  "")
    measure . >"$work/now"
    compare "$work/now"
    ;;
  --update)
    measure . >"$work/now"
    {
      echo "# Instructions for a thousand items, from scripts/check/guard.sh --update with $(c++ --version | head -n 1)"
      cat "$work/now"
    } >"$baseline"
    ;;
  --prove)
    mkdir "$work/slow"
    git ls-files -z | xargs -0 cp --parents -t "$work/slow"
    sed -i 's|Reach reach_of(const Bitboard& rings) const {|& for (int i = 0; i < 16; ++i) asm volatile("nop");|' \
      "$work/slow/engine/rules/board.h"
    measure "$work/slow" >"$work/now"
    compare "$work/now" | tee "$work/verdicts" || true
    if ! grep -q '^perft .*SLOWER$' "$work/verdicts"; then
      echo "The guard missed the slowed generator." >&2
      exit 1
    fi
    echo "The guard caught the slowed generator."
    ;;
  *)
    echo "Usage: scripts/check/guard.sh [--update | --prove]" >&2
    exit 2
    ;;
esac
