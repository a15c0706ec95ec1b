#!/usr/bin/env bash
# Grades one shard in each task of a Slurm array job:
#
#   sbatch --array=1-8 grade.sbatch RESULTS_FOLDER SUBMISSION... [options of `lockjudge grade`]
#   lockjudge report RESULTS_FOLDER/*.json -o grades.csv
#
# Every node must see the same files. Each task keeps a journal, so a task that is requeued continues,
# and submitting the whole array again does only what is left. LOCKJUDGE names the program.
#
#SBATCH --job-name=lockjudge
#SBATCH --requeue
set -euo pipefail

if [ $# -lt 2 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
  echo "usage: sbatch --array=1-N grade.sbatch RESULTS_FOLDER SUBMISSION... [OPTION]..." >&2
  exit 2
fi
count=${SLURM_ARRAY_TASK_COUNT:?} first=${SLURM_ARRAY_TASK_MIN:?} last=${SLURM_ARRAY_TASK_MAX:?}
if [ "$first" -gt 1 ] || [ $((last - first + 1)) != "$count" ]; then
  echo "submit the whole array, as --array=1-N; finished shards return at once" >&2
  exit 2
fi
index=$((SLURM_ARRAY_TASK_ID - first + 1))
folder=$1
shift
stem=$folder/shard-$index-of-$count
mkdir -p -- "$folder"
# An older result must not stand in for a shard that fails, nor mix in from an array of another size.
rm -f -- "$stem.json"
find "$folder/" -maxdepth 1 -name 'shard-*-of-*.json' ! -name "*-of-$count.json" -exec rm -f {} +

status=0
"${LOCKJUDGE:-lockjudge}" grade --quiet --shard "$index/$count" --resume "$stem.journal" --output "$stem.json" "$@" ||
  status=$?
# 1 says that a student failed a case, which is no failure of the job.
[ "$status" = 1 ] || exit "$status"
