#!/usr/bin/env bash
# Self-play as a Slurm job array, one shard to a task. Submitting it again resumes it.
# Usage: sbatch --array=1-N scripts/selfplay.sbatch DIR [selfplay options]
#SBATCH --job-name=ringside-selfplay
set -euo pipefail
mkdir -p "$1"
shard=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=1-N}
exec "${RINGSIDE:-ringside}" selfplay --out "$1/$shard.samples" --shard "$shard/${SLURM_ARRAY_TASK_MAX:?}" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "${@:2}"
