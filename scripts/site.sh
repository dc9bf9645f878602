#!/usr/bin/env bash
# Builds the static site in build-site/: the board, with the engine as WebAssembly. See docs/site.md.
# Emscripten and the libraries' headers come from conda-forge, once, into the user's cache.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/packages.sh site
# Debian's Emscripten is too old for C++20's library.
tools=$(scripts/tools/conda.sh emscripten emscripten=4.0.9 fmt=12 nlohmann_json=3)

# The rest of that include folder is for the machine's own processor.
mkdir -p build-wasm/headers
ln -sfn "$tools"/include/{fmt,nlohmann} build-wasm/headers/

export PATH=$tools/bin:$PATH
emcmake cmake -S . -B build-wasm -G Ninja --log-level WARNING -DCMAKE_BUILD_TYPE=Release -DRINGSIDE_ARCH=portable \
  -DRINGSIDE_HEADERS="$PWD/build-wasm/headers" >&2
cmake --build build-wasm --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target ringside >&2
node gui/site/assemble.js build-wasm/program build-site
echo "The site is in build-site/. Any static web server can serve it."
