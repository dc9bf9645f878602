#!/usr/bin/env bash
# Compares the hot-path benchmarks of two revisions, in alternating runs so that both meet the same noise.
# Usage: scripts/compare.sh OLD [NEW]    (NEW is HEAD by default)
# Settings: RUNS (5), FILTER (a regular expression for the cases), ARCH (native)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
if (($# < 1 || $# > 2)) || [[ $1 == -* ]]; then
  echo "Usage: scripts/compare.sh OLD [NEW]" >&2
  exit 2
fi
scripts/packages.sh build test

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
declare -A revision=([old]=$1 [new]=${2:-HEAD})

for side in old new; do
  mkdir "$work/$side"
  git archive "${revision[$side]}" | tar -x -C "$work/$side"
  cmake -S "$work/$side" --preset release -DRINGSIDE_BENCHMARKS=ON -DRINGSIDE_ARCH="${ARCH:-native}" >/dev/null
  cmake --build "$work/$side/build" --target hot_path >&2
done

for ((run = 0; run < ${RUNS:-5}; ++run)); do
  for side in old new; do
    "$work/$side/build/bench/hot_path" --benchmark_filter="${FILTER:-.}" --benchmark_format=json |
      jq -r --arg side "$side" '.benchmarks[] | "\($side) \(.name) \(.items_per_second)"'
  done
done >"$work/rates"

# Noise only ever slows a run, so the best of each is compared.
awk '
  !($2 in seen) { seen[$2]; names[++count] = $2 }
  $3 > best[$1, $2] { best[$1, $2] = $3 }
  END {
    printf "%-40s %14s %14s %8s\n", "items a second", "old", "new", "new/old"
    for (i = 1; i <= count; ++i) {
      old = best["old", names[i]]; new = best["new", names[i]]
      printf "%-40s %14.0f %14.0f %8s\n", names[i], old, new, old && new ? sprintf("%.2f", new / old) : "-"
    }
  }' "$work/rates"
