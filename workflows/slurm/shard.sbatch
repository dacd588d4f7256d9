#!/bin/bash
# One shard of a run. usage: shard.sbatch FOLDER SHARDS DATASET [flags of tagbench run]
#SBATCH --job-name=tagbench-shard
#SBATCH --cpus-per-task=2
#SBATCH --mem-per-cpu=1500M
#SBATCH --requeue
#SBATCH --open-mode=append
set -uo pipefail

folder=$1 shards=$2
shift 2
most_restarts=3

# SQLite cannot share a file between machines, so each node keeps its own cache.
export XDG_CACHE_HOME=${TAGBENCH_NODE_CACHE:-/var/tmp/tagbench-$UID}
# /var/tmp is open to all, and whoever owns the cache's folder can read its photos and plant answers in it.
if [[ -z ${TAGBENCH_NODE_CACHE-} ]]; then
  mkdir -m 700 "$XDG_CACHE_HOME" 2>/dev/null
  if [[ -L $XDG_CACHE_HOME || ! -O $XDG_CACHE_HOME ]] || ! chmod 700 "$XDG_CACHE_HOME"; then
    echo "$XDG_CACHE_HOME is not your own folder. Name another with TAGBENCH_NODE_CACHE." >&2
    exit 2
  fi
fi

# A requeued task resumes its folder. --force covers one that was requeued just after it had finished.
"${TAGBENCH:-tagbench}" run "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder/$SLURM_ARRAY_TASK_ID" --force
status=$?

# Slurm requeues after a node failure or preemption, but not when the program alone is killed.
if ((status > 128 && ${SLURM_RESTART_COUNT:-0} < most_restarts)); then
  echo "tagbench was killed by signal $((status - 128)); requeueing" >&2
  scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
fi
exit "$status"
