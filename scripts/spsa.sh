#!/usr/bin/env bash
# Tunes the search's constants by SPSA: all are nudged at once, both ways, and a few games say which way to go.
# Usage: scripts/spsa.sh FILE [ENGINE KEY...]
# FILE has a line "NAME VALUE STEP" for each constant, where STEP is a change worth a few Elo. It is rewritten
# after each iteration, so the same command resumes. A FILE that does not exist starts as the list in
# engine/search/tuning.h, or its names that match $ONLY. The program must be built with the tuning preset.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if (($# < 1)) || [[ $1 == -* ]]; then
  echo "Usage: scripts/spsa.sh FILE [ENGINE KEY...]" >&2
  exit 2
fi
file=$1

: "${RINGSIDE:=$root/build-tuning/ringside}"
: "${ITERATIONS:=500}"
: "${PAIRS:=8}"            # of games in an iteration
: "${LIMIT:=nodes=50000}"
: "${RATE:=0.02}"          # steps moved for each game won more than lost
: "${THREADS:=$(nproc)}"
: "${ONLY:=.}"

if [[ ! -e $file ]]; then
  sed -nE 's/^ *CONSTANT\(([a-z_]+), (-?[0-9]+), ([0-9]+)\).*/\1 \2 \3/p' "$root/engine/search/tuning.h" |
    awk -v only="$ONLY" '$1 ~ only' >"$file"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

options_nudged_by() {
  awk -v way="$1" '{ printf "option.%s=%.0f\n", $1, $2 + way * $4 * $3 }' "$work/signs" | sed 's/=-0$/=0/'
}

for ((iteration = 1; iteration <= ITERATIONS; ++iteration)); do
  seed=$((RANDOM * 32768 + RANDOM))
  awk -v seed="$seed" 'BEGIN { srand(seed) } NF { print $1, $2, $3 + 0, rand() < 0.5 ? -1 : 1 }' "$file" >"$work/signs"
  mapfile -t plus < <(options_nudged_by 1)
  mapfile -t minus < <(options_nudged_by -1)
  rm -rf "$work/match"
  "$RINGSIDE" match --engine name=plus "${plus[@]}" --engine name=minus "${minus[@]}" \
    --each "cmd=$RINGSIDE" option.Hash=2 "$LIMIT" "${@:2}" --rounds "$PAIRS" --seed "$seed" \
    --concurrency "$THREADS" --out "$work/match" >/dev/null
  lead=$("$RINGSIDE" report "$work/match" --json | jq '.engines[] | select(.name == "plus") | .wins - .losses')
  awk -v lead="$lead" -v rate="$RATE" '{ print $1, $2 + rate * lead * $4 * $3, $3 }' "$work/signs" >"$file.part"
  mv "$file.part" "$file"
done
cat "$file"
