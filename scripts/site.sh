#!/usr/bin/env bash
# Builds the static site in build-site/: the board, with the engine as WebAssembly. See docs/site.md.
# Emscripten and the libraries' headers come from conda-forge, once, into $RINGSIDE_EMSCRIPTEN or the user's cache.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Debian's Emscripten is too old for C++20's library.
packages=(emscripten=4.0.9 fmt=12 nlohmann_json=3 libboost-headers)
tools=${RINGSIDE_EMSCRIPTEN:-${XDG_CACHE_HOME:-$HOME/.cache}/ringside/emscripten-4.0.9}

scripts/packages.sh build
if [[ $(cat "$tools/installed" 2>/dev/null) != "${packages[*]}" ]]; then
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "site.sh: Emscripten comes from conda-forge, so install micromamba, mamba or conda first" >&2
    exit 1
  }
  verb=create
  [[ -d $tools/conda-meta ]] && verb=install
  echo "Installing ${packages[*]} in $tools" >&2
  "$conda" "$verb" --yes --quiet --prefix "$tools" --channel conda-forge --override-channels "${packages[@]}" >&2
  echo "${packages[*]}" >"$tools/installed"
fi

# The rest of that include folder is for the machine's own processor.
mkdir -p build-wasm/headers
ln -sfn "$tools"/include/{fmt,nlohmann,boost} build-wasm/headers/

export PATH=$tools/bin:$PATH
emcmake cmake -S . -B build-wasm -G Ninja --log-level WARNING -DCMAKE_BUILD_TYPE=Release -DRINGSIDE_ARCH=portable \
  -DRINGSIDE_HEADERS="$PWD/build-wasm/headers" >&2
cmake --build build-wasm --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target ringside >&2
node gui/site/assemble.js build-wasm/program build-site
echo "The site is in build-site/. Any static web server can serve it."
