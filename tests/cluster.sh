#!/bin/bash
# Plays one tournament whole, as a job array on a private one-node Slurm, and under GNU parallel, and checks that
# all three give the same games. The array is cancelled part of the way through, and submitted again.
#
# Usage: tests/cluster.sh [BUILD_FOLDER]     Needs root, and `scripts/packages.sh cluster`.
set -euo pipefail

source=$(cd "$(dirname "$0")/.." && pwd)
RINGSIDE=$(realpath "${1:-$source/build}/ringside")
work=$(mktemp -d)
export RINGSIDE SLURM_CONF=$work/slurm.conf
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT
cd "$work"

wait_until() {
  for _ in $(seq 1200); do
    "$@" && return
    sleep 0.1
  done
  echo "gave up waiting for: $*" >&2
  tail ./*.log ./*.out >&2
  exit 1
}

start_slurm() {
  chmod 755 "$work"
  mkdir state spool
  cat > slurm.conf <<CONF
ClusterName=ringside
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES
CONF
  mungekey --create --keyfile munge.key
  munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" 2> munge.log &
  daemons+=($!)
  wait_until test -S munge.socket
  slurmctld -D 2> slurmctld.log &
  daemons+=($!)
  slurmd -D -N node 2> slurmd.log &
  daemons+=($!)
  wait_until node_is_idle
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2> /dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }
games_of() { for folder; do "$RINGSIDE" convert "$folder" --to actions; done | sort; }

expect_whole() {
  diff <(games_of whole) <(games_of "$@")
  diff <("$RINGSIDE" report whole) <("$RINGSIDE" report "$@")
}

tournament=(--engine name=deep nodes=3000 --engine name=shallow nodes=500
  --each "cmd=$RINGSIDE" option.Hash=1 --rounds 45)
"$RINGSIDE" match "${tournament[@]}" --out whole > /dev/null

parallel -q "$RINGSIDE" match "${tournament[@]}" --shard {}/3 --out parallel/shard-{} ::: 1 2 3 > /dev/null
expect_whole parallel/shard-*
echo "GNU parallel: ok"

start_slurm
job=$(sbatch --parsable --array=1-3 "$source/scripts/match.sbatch" slurm "${tournament[@]}")
wait_until test -s slurm/shard-1/games.jsonl
scancel "$job"
wait_until queue_is_empty
"$RINGSIDE" report slurm/shard-* | grep 'games are missing'
sbatch --wait --array=1-3 "$source/scripts/match.sbatch" slurm "${tournament[@]}"
expect_whole slurm/shard-*
echo "Slurm: ok"
