#!/usr/bin/env bash
# Makes records/placements.inc afresh: the placements and results of Ringside's games against itself.
# Usage: scripts/train/placements.sh DIR [ROUNDS]
# DIR keeps the games, so a run that is stopped, or is given more rounds, goes on where it was.
set -euo pipefail
if (($# < 1 || $# > 2)) || [[ $1 == -* ]]; then
  echo "Usage: scripts/train/placements.sh DIR [ROUNDS]" >&2
  exit 2
fi
folder=$(realpath -m "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
[[ -v RINGSIDE ]] || scripts/run.sh --version >&2
ringside=$(realpath "${RINGSIDE:-build/ringside}")

# The book has all 618 pairs of first rings. The engines differ a little, so that a round's two games do.
"$ringside" match --engine "cmd=$ringside" name=a nodes=9000 --engine "cmd=$ringside" name=b nodes=10000 \
  --each option.Hash=4 timemargin=100000 --book builtin:short --rounds "${2:-345}" --seed 1 --out "$folder" >&2
{
  echo 'R"('
  jq --raw-output '(.actions | split(" ")[:10]) + [.result] | join(" ")' "$folder/games.jsonl" | LC_ALL=C sort
  echo ')"'
} >"$folder/.placements"
mv "$folder/.placements" records/placements.inc
