#!/usr/bin/env bash
# The learning loop, from nothing: play, train, test sequentially, promote. The same command resumes it.
# Usage: scripts/learn.sh DIR    (the best network so far is DIR/best.net)
# The settings below come from the environment.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if (($# != 1)) || [[ $1 == -* ]]; then
  echo "Usage: scripts/learn.sh DIR" >&2
  exit 2
fi
dir=$1

: "${RINGSIDE:=$root/build/ringside}"
: "${ROUNDS:=10}"           # the loop also ends after three rounds in a row that gain under 10 Elo
: "${GAMES:=100000}"        # of self-play in a round
: "${NODES:=1000}"          # for each action of self-play
: "${WINDOW:=4}"            # how many rounds' games a network learns from
: "${EPOCHS:=4}"
: "${BATCH:=2048}"
: "${RATE:=0.002}"          # suits a young network; a trained one needs a lower rate
: "${LOOKAHEAD:=0.75}"
: "${WINDOW_RATE:=1}"       # 0 fits all but the windows' weights, which need the most data
: "${GAIN:=20}"             # the Elo that the sequential test tells from none
: "${MATCH_ROUNDS:=2000}"   # pairs of games after which it ends undecided, and the best network stays
: "${MATCH_LIMIT:=nodes=10000}"
: "${THREADS:=$(nproc)}"
: "${START:=}"              # a network to start from, in place of one learned from random games

command -v jq >/dev/null || "$root/scripts/packages.sh" test
[[ -x $RINGSIDE ]] || "$root/scripts/run.sh" --version >&2
mkdir -p "$dir"

# Usage: train ROUND OPTION...
train() {
  [[ -f $dir/$1.net ]] || "$RINGSIDE" train --out "$dir/$1.net" --batch "$BATCH" --rate "$RATE" \
    --window-rate "$WINDOW_RATE" --lookahead "$LOOKAHEAD" --threads "$THREADS" "${@:2}" >&2
}

# The shell itself compares only whole numbers.
holds() { jq --null-input --exit-status "($1)" >/dev/null; }

promote() {
  best=$1
  cp "$dir/$best.net" "$dir/best.net.part"
  mv "$dir/best.net.part" "$dir/best.net"
}

if [[ -n $START ]]; then
  [[ -f $dir/0.net ]] || cp "$START" "$dir/0.net"
else
  "$RINGSIDE" selfplay --out "$dir/0.samples" --games "$GAMES" --nodes 0 --seed 0 >&2
  train 0 "$dir/0.samples" --epochs 1
fi
promote 0

small_gains=0
for ((round = 1; round <= ROUNDS && small_gains < 3; ++round)); do
  if [[ ! -f $dir/$round.net ]]; then
    "$RINGSIDE" selfplay --out "$dir/$round.samples" --network "$dir/$best.net" --games "$GAMES" --nodes "$NODES" \
      --seed "$round" --threads "$THREADS" >&2
  fi

  options=(--epochs "$EPOCHS")
  for ((past = round; past > 0 && past > round - WINDOW; --past)); do options+=("$dir/$past.samples"); done
  start=$dir/$best.net
  [[ ! -f $start.checkpoint ]] || start+=.checkpoint
  train "$round" --from "$start" "${options[@]}"

  if [[ ! -f $dir/$round.json ]]; then
    "$RINGSIDE" match --engine name=new "option.EvalFile=$dir/$round.net" --engine name=best "option.EvalFile=$dir/$best.net" \
      --each "cmd=$RINGSIDE" option.Hash=4 "$MATCH_LIMIT" --rounds "$MATCH_ROUNDS" --seed "$round" \
      --sprt elo0=0 "elo1=$GAIN" --book builtin:short --concurrency "$THREADS" --out "$dir/$round.test" >&2
    "$RINGSIDE" report "$dir/$round.test" --json >"$dir/$round.json.part"
    mv "$dir/$round.json.part" "$dir/$round.json"
  fi
  # A clean sweep has no finite Elo.
  elo=$(jq '.elo // (.engines[] | select(.name == "new") | (.wins - .losses) * 1000)' "$dir/$round.json")
  shown=$(jq --null-input "($elo) * 10 | round / 10")

  # A round that version 0.1.0 played has a match of fixed length, which any gain passes.
  if jq --exit-status "if .sprt then .sprt.verdict == \"H1\" else ($elo) > 0 end" "$dir/$round.json" >/dev/null; then
    promote "$round"
    echo "round $round: $shown Elo, promoted"
  else
    echo "round $round: $shown Elo, kept round $best"
  fi
  if holds "$elo < 10"; then small_gains=$((small_gains + 1)); else small_gains=0; fi
done
