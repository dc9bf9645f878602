#!/usr/bin/env bash
# Self-play as a Slurm job array, one shard to a task:
#
#   sbatch --array=1-8 scripts/selfplay.sbatch DIR [selfplay options]
#
# Submitting it again resumes every shard. To submit only some, give the whole count too:
#
#   SHARDS=8 sbatch --array=3,5 ...
#SBATCH --job-name=ringside-selfplay
set -euo pipefail

refuse() {
  echo "selfplay.sbatch: $1" >&2
  exit 2
}

shard=${SLURM_ARRAY_TASK_ID:-}
[[ -n $shard ]] || refuse "submit this with sbatch --array=1-N"
[[ $# -gt 0 && $1 != -* ]] || refuse "give a folder for the shards, and then the flags of 'ringside selfplay'"
if [[ -z ${SHARDS:-} ]]; then
  ((SLURM_ARRAY_TASK_MIN == 1 && SLURM_ARRAY_TASK_MAX == SLURM_ARRAY_TASK_COUNT)) ||
    refuse "the array must be 1-N, unless SHARDS is set"
fi

mkdir -p "$1"
exec "${RINGSIDE:-ringside}" selfplay --out "$1/$shard.samples" --shard "$shard/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "${@:2}"
