#!/usr/bin/env bash
# Installs what is missing, builds Ringside, and runs it with the arguments given.
# With none, the engine plays a game against itself.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Standard input and output belong to the program, so that it can sit in a pipe.
{
  "$root/scripts/packages.sh" build
  [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release --log-level WARNING
  cmake --build "$root/build" --target ringside
} >&2 </dev/null

(($# > 0)) || set -- play --white engine --black engine --movetime 100
exec "$root/build/ringside" "$@"
