#!/bin/bash
# Plays a tournament as a Slurm job array, one shard in each task:
#
#   sbatch --array=1-8 --cpus-per-task=4 scripts/match.sbatch OUT --engine ... --engine ... --rounds N
#   ringside report OUT/shard-*
#
# Submitting it again resumes every shard. To submit only some, give the whole count too:
#
#   SHARDS=8 sbatch --array=3,5 ...
#
# RINGSIDE is the program, if it is not on PATH. CONCURRENCY is the number of games at a time in each task, if
# that is not one for each processor.
#SBATCH --job-name=ringside
#SBATCH --ntasks=1
#SBATCH --requeue
set -euo pipefail

refuse() {
  echo "match.sbatch: $1" >&2
  exit 2
}

shard=${SLURM_ARRAY_TASK_ID:-}
[[ -n $shard ]] || refuse "submit this with sbatch --array=1-N"
[[ $# -gt 1 && $1 != -* ]] || refuse "give a folder for the shards, and then the flags of 'ringside match'"
if [[ -z ${SHARDS:-} ]]; then
  ((SLURM_ARRAY_TASK_MIN == 1 && SLURM_ARRAY_TASK_MAX == SLURM_ARRAY_TASK_COUNT)) ||
    refuse "the array must be 1-N, unless SHARDS is set"
fi

out=$1
shift
exec "${RINGSIDE:-ringside}" match "$@" \
  --shard "$shard/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
  --concurrency "${CONCURRENCY:-${SLURM_CPUS_PER_TASK:-1}}" \
  --out "$out/shard-$shard"
