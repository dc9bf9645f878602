#!/usr/bin/env bash
# Checks that the engine's memory stays flat through a long run.
# Usage: scripts/check/soak.sh infinite [SECONDS]    `go infinite` in each search at once, for an hour by default
#        scripts/check/soak.sh games [GAMES]         games in one process, 10000 by default
set -euo pipefail
: "${RINGSIDE:=$(dirname "${BASH_SOURCE[0]}")/../../build/ringside}"

# Tables are touched only as they fill, so growth counts from a quarter of the way through.
allowed_kib=512
searches=(alphabeta mcts uct)

resident_kib() { awk '$1 == "VmRSS:" { print $2 }' "/proc/$1/status"; }

# Usage: judge NAME PID KIB_AT_A_QUARTER
judge() {
  local now
  now=$(resident_kib "$2")
  echo "$1: $3 KiB at a quarter, $now KiB at the end, after $(ps -o cputimes= -p "$2" | xargs) s of processor time"
  ((now - $3 <= allowed_kib))
}

search_for() {
  local quarter
  coproc ENGINE { exec "$RINGSIDE" >/dev/null; }
  printf '%s\n' "setoption name Hash value 16" "setoption name Search value $1" \
    "position startpos moves f6 e5 g7 e6 f5 g6 d4 h8 f7 e4" "go infinite" >&"${ENGINE[1]}"
  sleep $(($2 / 4))
  quarter=$(resident_kib "$ENGINE_PID")
  sleep $(($2 - $2 / 4))
  judge "$1" "$ENGINE_PID" "$quarter"
}

play_one_game() {
  local word action
  printf '%s\n' uginewgame "position startpos" "go nodes 20" >&"${ENGINE[1]}"
  while read -r word action <&"${ENGINE[0]}"; do
    [[ $word == bestmove ]] || continue
    [[ $action != none ]] || return 0
    printf '%s\n' "moves $action" "go nodes 20" >&"${ENGINE[1]}"
  done
  return 1
}

# The searches take turns, ten games each.
play_games() {
  local game quarter
  coproc ENGINE { exec "$RINGSIDE"; }
  echo "setoption name Hash value 1" >&"${ENGINE[1]}"
  for ((game = 0; game < $1; ++game)); do
    echo "setoption name Search value ${searches[game / 10 % 3]}" >&"${ENGINE[1]}"
    play_one_game
    ((game != $1 / 4)) || quarter=$(resident_kib "$ENGINE_PID")
  done
  judge "$1 games" "$ENGINE_PID" "$quarter"
}

case ${1:-} in
  infinite)
    runs=()
    for search in "${searches[@]}"; do
      search_for "$search" "${2:-3600}" &
      runs+=($!)
    done
    status=0
    for run in "${runs[@]}"; do wait "$run" || status=1; done
    exit "$status"
    ;;
  games) play_games "${2:-10000}" ;;
  *)
    echo "Usage: scripts/check/soak.sh infinite [SECONDS] | games [GAMES]" >&2
    exit 2
    ;;
esac
