#!/bin/bash
# Joins the shards of a run. usage: merge.sbatch FOLDER SHARDS --out RUN [flags of tagbench merge]
#SBATCH --job-name=tagbench-merge
#SBATCH --cpus-per-task=2
#SBATCH --mem=16G
#SBATCH --kill-on-invalid-dep=yes
set -euo pipefail

folder=$1 shards=$2
shift 2

runs=()
for ((shard = 1; shard <= shards; shard++)); do runs+=("$folder/$shard"); done
exec "${TAGBENCH:-tagbench}" merge "${runs[@]}" "$@"
