#!/usr/bin/env bash
# Tries each limit of docs/limits.md at its value and one past it, with 1 GiB of memory and 30 s for each try.
# Usage: scripts/limits.sh [PATTERN]    tries only the limits whose names match
# The browser's limits are tried by tests/gui/server.test.js.
# shellcheck disable=SC2317 # the probes are called by name
set -u
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
RINGSIDE=$(realpath "${RINGSIDE:-$root/build/ringside}")
samples=$root/tests/samples
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
ln -s "$RINGSIDE" "$work/program"
mebibyte=$((1 << 20))
only=${1:-}
status=0

# Work that would take days is ended after $brief seconds, which counts as accepting it.
ringside() {
  (ulimit -v $((1 << 20)) && timeout --kill-after 5 "${brief:-${patience:-30}}" "$RINGSIDE" "$@")
  local code=$?
  if ((code == 1 || code == 2)); then
    echo "REFUSED with status $code"
  elif ((code != 0)) && [[ $code != 124 || -z ${brief:-} ]]; then
    echo "BROKE with status $code"
  fi
}

try() {
  (cd "$(mktemp -d -p "$work")" && "$@" 2>&1 </dev/null)
}

# Usage: edge NAME LIMIT REFUSAL PROBE...    The probe gets the size as its last argument.
# At the limit nothing may go wrong, unless the message matches $excuse: a probe may have the right size and no sense.
edge() {
  [[ $1 =~ $only ]] || return 0
  local at past verdict=ok
  at=$(try "${@:4}" "$2")
  past=$(try "${@:4}" $(($2 + 1)))
  if [[ $at =~ $3 || ! $past =~ $3 || $at$past =~ BROKE ]] ||
    [[ $at =~ REFUSED|"info string error"|forfeits && ! (-n ${excuse:-} && $at =~ $excuse) ]]; then
    verdict=$(printf 'FAILED\n  at: %s\n  past: %s' "$(tail -c 300 <<<"$at")" "$(tail -c 300 <<<"$past")")
    status=1
  fi
  printf '%-46s %20s  %s\n' "$1" "$2" "$verdict"
}

# Usage: padded TEXT SIZE [FILLER]
padded() { printf '%s' "$1" && head -c $(($2 - ${#1})) /dev/zero | tr '\0' "${3:- }"; }

ugi_line() { padded isready "$1" | ringside; }
referee_line() { padded "2 5 10" "$1" | ringside col333; }
record_line() { padded "f6 e5" "$1" | ringside convert - --to actions; }
record_game() { { echo '[White "A"]' && padded "" $(($1 - 12)) '\n' && echo "1 f6"; } | ringside convert - --to actions; }
record_title() { { yes title | head -n "$1" && echo "f6 e5"; } | ringside convert - --to actions; }
variation_nesting() { { padded "1.f6" $(($1 + 4)) "(" && padded "" "$1" ")"; } | ringside convert - --to actions; }
sgf_nesting() { { padded "(;GM[24]" $(($1 + 7)) "(" && padded "" "$1" ")"; } | ringside convert - --to actions; }
network_file() { truncate -s "$1" net && echo "setoption name EvalFile value net" | ringside; }
train() { ringside selfplay --games 100 --nodes 0 --out games && ringside train games --out net "$@"; }
checkpoint_file() { truncate -s "$1" old && train --from old; }
stored_game() {
  cp "$samples/tournament-1/tournament.json" .
  { padded "$(head -n 1 "$samples/tournament-1/games.jsonl")" "$1" && echo; } >games.jsonl
  ringside report .
}
manifest() {
  cp "$samples/tournament-1/games.jsonl" .
  padded "$(cat "$samples/tournament-1/tournament.json")" "$1" >tournament.json
  ringside report .
}

# Usage: match ARGUMENT...    for the first engine, and then for the tournament
match() { ringside match --out out --each "cmd=$RINGSIDE" option.Hash=1 --engine nodes=1 --engine "$@"; }
book() { yes "f6 e5" | head -n "$1" >book && match nodes=1 --rounds 1 --book book; }
engine_name() { match nodes=1 "name=$(padded "" "$1" n)" --rounds 1; }
engines() {
  local more=()
  while ((${#more[@]} < 2 * ($1 - 2))); do more+=(--engine nodes=1); done
  brief=2 match nodes=1 --rounds 1 "${more[@]}"
}
# An engine that runs the commands $1 before each ugiok.
chatty_engine() {
  echo "read -r _; $1; echo ugiok; exec '$RINGSIDE'" >engine.sh
  match cmd=bash args=engine.sh nodes=1 --rounds 1
}
engine_line() { padded "" "$1" x >noise && chatty_engine "cat noise; echo"; }
engine_output() { yes "$(padded "" 999 x)" | head -c $(($1 - 7)) >noise && chatty_engine "cat noise; echo"; }

edge "a UGI line" $mebibyte "longer than" ugi_line
edge "a referee's line" 4096 "4096" referee_line
edge "a record's line" $mebibyte "over the limit" record_line
edge "a record's game" $mebibyte "over the limit" record_game
edge "lines above a record" 999 "no game found" record_title
edge "nested variations" 100 "limit of 100" variation_nesting
edge "SGF nesting" 100 "100" sgf_nesting
excuse="not a Ringside network" edge "a network" $((8 * mebibyte)) "larger than" network_file
excuse="not a Ringside" edge "a checkpoint" $((64 * mebibyte)) "larger than" checkpoint_file
excuse="flaky forfeits" edge "a stored game" 65536 "bytes long" stored_game
excuse="flaky forfeits" edge "tournament.json" $mebibyte "bytes long|larger than" manifest
edge "openings in a book" 250000 "over 250000" book
edge "an engine's name" 100 "ringside match:" engine_name
edge "engines" 64 "ringside match:" engines
edge "an engine's line" $mebibyte "forfeit" engine_line
edge "an engine's output" $((32 * mebibyte)) "forfeit" engine_output

# Usage: number PROGRAM TEMPLATE VALUE    The value replaces the @.
number() {
  local words
  read -ra words <<<"${2/@/$3}"
  brief=2 "$1" "${words[@]}"
}
ugi() { printf '%s\n' "$*" quit | ringside; }
col333() { echo "$*" | ringside col333; }
codingame() { printf '%s\n' 1 11 .... ....... ........ ......... .......... ......... .......... ......... ........ \
  ....... .... "$1" | ringside codingame; }
analyze() { ringside analyze "$samples/records/game.actions" "$@"; }
selfplay() { ringside selfplay --out games "$@"; }

# Hash and Threads are also limited by what the system grants, and `quit` cuts a perft short.
while read -r limit program template; do
  case $template in
    *Hash*) cause="cannot allocate" ;;
    *Threads*) cause="cannot start" ;;
    "go perft"*) cause="was stopped" ;;
    *) cause= ;;
  esac
  excuse=$cause edge "$program $template" "$limit" "must be .* to |from .* to " number "$program" "$template"
done <<'NUMBERS'
1048576 ugi setoption name Hash value @
1024 ugi setoption name Threads value @
128 ugi setoption name MultiPV value @
5000 ugi setoption name MoveOverhead value @
20 ugi setoption name Level value @
1000000000000 ugi go movetime @
1000000000000 ugi go p1time @
1000000000000 ugi go p1time 1 p1inc @
1000000 ugi go depth @
1000000 ugi go p1time 1 movestogo @
64 ugi go perft @
1000000 col333 2 5 @
1000000 codingame @
64 ringside perft --depth @
40 ringside bench --depth @
86400000 ringside play --movetime @
3600000 ringside codingame --turn-time @
250000 ringside book --count @
60 ringside book --count 1 --length @
1000000000000 analyze --nodes @
1000000000 selfplay --games @
1000000000 selfplay --games 1 --nodes @
10000 train --epochs @
1000000 train --batch @
1000000 ringside rate --engine cmd=../program nodes=1 --out out --rounds @
50000000 match nodes=1 --rounds @
100000 match nodes=1 --rounds 1 --shard 1/@
1000 match nodes=1 --rounds 1 --book-length @
200 match nodes=1 --rounds 1 --sprt elo0=0 elo1=@
1000000 match tc=@+0 --rounds 1
1000000000 match movetime=@ --rounds 1
1000000000000000 match nodes=@ --rounds 1
1000 match depth=@ --rounds 1
NUMBERS

# These run to their end, with work for every thread. The crowd's engines linger, and then forfeit by leaving.
crowd() {
  patience=180 ringside match --engine name=one --engine name=two --each cmd=sleep args=5 nodes=1 \
    --rounds 512 --concurrency "$1" --out out
}
edge "selfplay --threads @" 1024 "from .* to " selfplay --games 1024 --nodes 0 --threads
edge "train --threads @" 256 "from .* to " train --epochs 1 --threads
excuse="1024 of 1024" edge "match --concurrency @" 1024 "from .* to " crowd
exit "$status"
