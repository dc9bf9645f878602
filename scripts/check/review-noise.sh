#!/usr/bin/env bash
# How far the losses of a review move when it is made with another effort, and how many of its mistakes get a reason.
# The first is what `noise_of` in review/review.cpp allows for.
# Usage: scripts/check/review-noise.sh DIR RECORD...
# DIR keeps the reviews, so a run that is stopped goes on where it was. The program is $RINGSIDE or build/ringside.
set -euo pipefail

if (($# < 2)); then
  echo "usage: $0 DIR RECORD..." >&2
  exit 2
fi
folder=$1
shift
ringside=$(realpath "${RINGSIDE:-$(dirname "$0")/../../build/ringside}")
command -v jq >/dev/null || "$(dirname "$0")/../packages.sh" test

mkdir -p "$folder"
review() { "$ringside" analyze --all --json --threads "$(nproc)" --cache "$folder/reviews" "$@"; }
review "$@" >"$folder/default.json"
review "$@" --nodes 60000 >"$folder/double.json"

# A decided position cannot move, and a plain blunder may move far and stay one.
jq --slurp --raw-output '
  map([.games[].turns[] | select(.book | not)]) as $reviews
  | ($reviews | transpose
     | map(select((.[0].best_value - 0.5 | fabs) < 0.4 and (map(.loss) | min) < 0.1))
     | group_by(.[0].phase)[]
     | (map(.[0].loss - .[1].loss | fabs) | sort) as $moves
     | "\(.[0][0].phase): 95% of \(length) losses move by \($moves[length * 0.95 | floor] * 1000 | round / 1000) or less"),
    ($reviews[0] | map(select(.mark == "mistake" or .mark == "blunder"))
     | "\(map(select(.reason != "none")) | length) of \(length) mistakes and blunders get a reason",
       (group_by(.reason) | sort_by(-length)[] | "  \(length) \(.[0].reason)"))
' "$folder/default.json" "$folder/double.json"
