#!/usr/bin/env bash
# Makes review/puzzles.jsonl afresh from games between the levels, and checks every puzzle in it.
# Usage: scripts/train/puzzles.sh DIR
# DIR keeps the games and their puzzles, so a run that is stopped goes on where it was.
set -euo pipefail
if (($# != 1)) || [[ $1 == -* ]]; then
  echo "Usage: scripts/train/puzzles.sh DIR" >&2
  exit 2
fi
folder=$(realpath -m "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scripts/packages.sh build test
[[ -v RINGSIDE ]] || scripts/run.sh --version >&2
ringside=$(realpath "${RINGSIDE:-build/ringside}")
mkdir -p "$folder"

# Up to 310 of each length, the rarer lengths first.
choose() {
  jq --slurp --compact-output '
    group_by([.turns, 4] | min) | map(.[:310]) | sort_by(length) | add | .[:1000]
    | sort_by(.level, .turns) | .[] | {position, solution, turns, level}' "$folder"/*.jsonl
}

for ((batch = 1; ; ++batch)); do
  games=$folder/$batch
  level=$((2 + batch % 8))
  if [[ ! -f $games.jsonl ]]; then
    "$ringside" match --each "cmd=$ringside" "option.Level=$level" "option.Seed=$batch" nodes=100000 option.Hash=1 \
      --engine name=one --engine name=other --book builtin:short --rounds 250 --seed "$batch" --out "$games" >/dev/null
    "$ringside" puzzles "$games" --nodes 60000 >"$games.part"
    mv "$games.part" "$games.jsonl"
  fi
  choose >"$folder/chosen"
  echo "$(wc -l <"$folder/chosen") puzzles after $batch batches of games" >&2
  (($(wc -l <"$folder/chosen") < 1000)) || break
done
cp "$folder/chosen" review/puzzles.jsonl

cmake --preset test --log-level WARNING
cmake --build build --target ringside_tests
build/tests/ringside_tests --gtest_filter='ShippedPuzzles.*' --gtest_also_run_disabled_tests
