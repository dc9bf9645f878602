# Sourced by the scripts that check the Python package: goes to the repository's root, installs the tools if they are
# missing or stale, and sets `python_tools` to their folder. They come from conda-forge if micromamba, mamba or conda
# is at hand, and otherwise from PyPI.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
# PYTHON_VERSION chooses another Python of conda-forge's, for its wheel.
python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/ringside/python${PYTHON_VERSION:-}
wanted=(pip numpy 'gymnasium>=1' pytest 'nanobind>=2.5,<3' 'scikit-build-core>=0.11' 'ruff>=0.16,<0.17' 'mypy>=1.20,<3')

if [[ $(cat "$python_tools/installed-from" 2>/dev/null) != "${wanted[*]}" ]]; then
  echo "Installing Python's tools in $python_tools" >&2
  rm -rf "$python_tools"
  if conda=$(command -v micromamba || command -v mamba || command -v conda); then
    "$conda" create --quiet --yes --prefix "$python_tools" --override-channels --channel conda-forge \
      "python=${PYTHON_VERSION:-3.12}" "${wanted[@]}" >&2
  else
    scripts/packages.sh python
    python3 -m venv "$python_tools"
    "$python_tools/bin/python" -m pip install --quiet "${wanted[@]}" >&2
  fi
  echo "${wanted[*]}" >"$python_tools/installed-from"
fi
