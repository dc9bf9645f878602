#!/usr/bin/env bash
# A folder may include only from itself and from lower layers. The linker alone would miss a header's code.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Lowest first. Folders on one line know nothing of each other. A folder that is not listed is an error.
layers=(
  'platform'
  'platform/posix platform/windows platform/start'
  'platform/web platform/windows/dispatch platform/windows/runtime'
  'engine/support'
  'engine/rules'
  'engine/eval engine/solver'
  'engine/search'
  'engine/search/alphabeta engine/search/mcts'
  'engine'
  'engine/training'
  'records report'
  'protocol/bot protocol/client review'
  'protocol/ugi protocol/col333 protocol/codingame'
  'match/statistics'
  'match'
  'gui/requests'
  'gui/server gui/wasm'
  'bench/micro bench/records bench/runner_cost'
  'bindings/cpp'
  'cli bindings/python'
)

declare -A layer_of
for layer in "${!layers[@]}"; do
  for folder in ${layers[layer]}; do layer_of[$folder]=$layer; done
done

mapfile -t files < <(find . -name node_modules -prune -o \( -path './build*' -o -path './.*' -o -path ./runs \
  -o -path ./tests -o -path ./packaging \) -prune -o \( -name '*.h' -o -name '*.cpp' \) -printf '%P\n')

status=0
refuse() {
  echo "$1"
  status=1
}

# The earlier networks are a part of eval, kept in a folder of their own.
folders() { sed 's|engine/eval/earlier|engine/eval|g' | sort -u; }

for folder in $(dirname "${files[@]}" | folders); do
  [[ -v layer_of[$folder] ]] || refuse "$folder has no layer in tests/layers.sh"
done
((status == 0)) || exit 1

while read -r from to; do
  [[ $from == "$to" ]] || ((${layer_of[$to]:-1000} < ${layer_of[$from]})) || refuse "$from must not include from $to"
done < <(grep -HE '^#include "[a-z]+/' "${files[@]}" | sed -E 's|/[^/]*:#include "| |; s|/[^/]*"$||' | folders)

# Outside the systems' own folders, a header with an extension must be a library's or the compiler's. The C library's
# doors to the system are shut too.
while read -r file header; do
  case $file:$header in
    platform/*/*:* | gui/wasm/*:emscripten* | platform/*.cpp:cerrno) ;;
    *:fmt/core.h) refuse "$file must include <fmt/format.h>: <$header> is not enough in fmt 8 or 12" ;;
    *:fmt/* | *:boost/* | *:nlohmann/* | *:benchmark/* | *:pybind11/* | *:nanobind/*) ;;
    *:immintrin.h | *:arm_neon.h | *:wasm_simd128.h) ;;
    *:*.h | *:cerrno | *:csignal) refuse "$file must not include <$header>: only platform/ calls the system" ;;
  esac
done < <(grep -HE '^\s*#\s*include <' "${files[@]}" | sed -E 's|:[^<]*<([^>]*)>.*| \1|')
exit "$status"
