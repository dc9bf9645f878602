#!/usr/bin/env bash
# How well the default review's blunders agree with a review that searches 35 times as many nodes, in 32 games between
# levels and in any records given.
# Usage: scripts/check/review-agreement.sh DIR [RECORD...]
# DIR keeps the games and the reviews, so a run that is stopped goes on where it was. The program is $RINGSIDE or
# build/ringside.
set -euo pipefail

if (($# == 0)); then
  echo "usage: $0 DIR [RECORD...]" >&2
  exit 2
fi
folder=$1
shift
ringside=$(realpath "${RINGSIDE:-$(dirname "$0")/../../build/ringside}")
command -v jq >/dev/null || "$(dirname "$0")/../packages.sh" test

# Eight games of at most 70 actions from each pair of neighbouring levels.
for level in 7 9 11 13; do
  tournament=$folder/levels-$level
  "$ringside" match --each "cmd=$ringside" nodes=100000 option.Seed=1 option.Hash=1 \
    --engine "name=level-$level" "option.Level=$level" \
    --engine "name=level-$((level + 1))" "option.Level=$((level + 1))" \
    --rounds 12 --seed "$level" --concurrency 1 --out "$tournament" >/dev/null
  "$ringside" convert "$tournament" --to actions | awk 'NF <= 70 && ++taken <= 8' >"$tournament.actions"
done
games=("$folder"/levels-*.actions "$@")

review() { "$ringside" analyze "${games[@]}" --json --threads "$(nproc)" --cache "$folder/reviews" "$@"; }
review >"$folder/quick.json"
# Placements are hardly ever blunders, and would take a fifth of the time.
review --nodes 1050000 --even --opening 10 >"$folder/deep.json"

# By the losses alone, so a missed win counts as whatever it cost.
jq --slurp --raw-output '
  def agreeing(one; other): map(select(one >= 0.2))
    | (map(select(other >= 0.1)) | length) as $count
    | "\($count) of \(length) (\(1000 * $count / ([length, 1] | max) | round / 10)%)";
  map([.games[].turns[] | select(.phase != "placement") | .loss]) | transpose
  | "Blunders that the deep review calls a mistake or worse: \(agreeing(.[0]; .[1]))",
    "Blunders of the deep review that are marked a mistake or worse: \(agreeing(.[1]; .[0]))"
' "$folder/quick.json" "$folder/deep.json"
