#!/usr/bin/env bash
# Installs packages from conda-forge in a folder of the user's cache, unless they are there, and prints the folder.
# Usage: scripts/tools/conda.sh NAME PACKAGE...
set -euo pipefail
folder=${XDG_CACHE_HOME:-$HOME/.cache}/ringside/$1
shift

if [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]]; then
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "This step needs $* from conda-forge: install micromamba, mamba or conda first" >&2
    exit 1
  }
  verb=create
  [[ -d $folder/conda-meta ]] && verb=install
  echo "Installing $* in $folder" >&2
  "$conda" "$verb" --yes --quiet --prefix "$folder" --channel conda-forge --override-channels "$@" >&2 </dev/null
  echo "$*" >"$folder/installed"
fi
echo "$folder"
