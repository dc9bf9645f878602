#!/usr/bin/env bash
# Builds the Python package's wheel, installs it outside the checkout, and tests it there, with the docs' examples.
# Usage: scripts/check/test-python.sh [--portable] [PYTEST ARGUMENT...]
#
# The wheel has the flags of scripts/test.sh, whose objects ccache then supplies. With --portable it is the one that
# `pip install .` makes, which compiles the engine three times, and it is kept in build-package/.
# RINGSIDE names the program; build/ringside by default.
set -euo pipefail
# shellcheck source=scripts/tools/python-tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/python-tools.sh"
scripts/packages.sh build

build='build-python'
defines=(RINGSIDE_WERROR=ON RINGSIDE_ARCH=native RINGSIDE_STANDALONE=OFF)
if [[ ${1:-} == --portable ]]; then
  build=build-python-portable${PYTHON_VERSION:-}
  defines=(RINGSIDE_WERROR=ON)
  shift
fi
if [[ -z ${RINGSIDE:-} ]]; then
  scripts/run.sh --version >/dev/null
  RINGSIDE=build/ringside
fi
RINGSIDE=$(realpath "$RINGSIDE")

root=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
python=$python_tools/bin/python
CXX=${CXX:-c++} CMAKE_BUILD_PARALLEL_LEVEL=${JOBS:-$(getconf _NPROCESSORS_ONLN)} "$python" -m pip wheel --quiet --no-index \
  --no-deps --no-build-isolation --wheel-dir "$outside" "-Cbuild-dir=$build" "${defines[@]/#/-Ccmake.define.}" .
"$python" -m pip install --quiet --no-index --no-deps --root-user-action ignore --target "$outside/site" "$outside"/*.whl

cd "$outside"
RINGSIDE=$RINGSIDE PYTHONPATH=$outside/site PYTHONDONTWRITEBYTECODE=1 \
  "$python" -m pytest --quiet "$root/tests/bindings" "$@"
[[ $build == build-python ]] || { mkdir -p "$root/build-package" && cp ./*.whl "$root/build-package/"; }
