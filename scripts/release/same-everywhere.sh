#!/usr/bin/env bash
# Checks that `ringside bench` searches the same nodes with every compiler, build type and processor that an
# x86-64 machine can run or emulate.
# Usage: scripts/release/same-everywhere.sh [DEPTH]    (8 by default, since unoptimised and emulated builds are slow)
# shellcheck disable=SC2317 # some functions are called by name
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
depth=${1:-8}
scripts/packages.sh build cross
status=0

# Usage: build NAME TARGET CMAKE_OPTION...
build() {
  cmake -B "build-$1" "${@:3}" >/dev/null
  cmake --build "build-$1" --parallel "${JOBS:-$(nproc)}" --target "$2" >&2
}
build_engine() { build "$1" bench_only -G Ninja -DRINGSIDE_ENGINE_ONLY=ON "${@:2}"; }

# These print each search's table and total, without the rate.
whole() {
  for search in alphabeta mcts uct; do "$@" bench --search "$search" --depth "$depth"; done | sed -E 's/ [0-9]+ nps$//'
}
engine_only() {
  for search in alphabeta mcts uct; do "$@" "$search" "$depth"; done
}

# Usage: compare NAME COMMAND...
compare() {
  local actual verdict=same
  actual=$("${@:2}")
  [[ $actual == "$expected" ]] || { verdict=DIFFERENT && status=1; }
  printf '%-32s %s  %s\n' "$1" "$(awk 'NF == 2 { print $1 }' <<<"$actual" | xargs)" "$verdict"
}

expected=$(whole scripts/run.sh)
[[ $expected == *nodes* ]]
build package ringside --preset package
build_engine gcc-debug -DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
build_engine clang -DCMAKE_CXX_COMPILER=clang++
# As a header-only library, the host's fmt serves any processor.
build_engine aarch64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DRINGSIDE_ARCH=portable \
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static -DRINGSIDE_STANDALONE=ON \
  -Dfmt_DIR="$(sed -n 's/^fmt_DIR:PATH=//p' build-package/CMakeCache.txt)"

compare "GCC, debug" engine_only build-gcc-debug/bench_only
compare "Clang, release" engine_only build-clang/bench_only
for level in x86-64 x86-64-v3 x86-64-v4; do
  if [[ $level == x86-64 || $(ld.so --help) == *"$level (supported"* ]]; then
    compare "package, $level" whole ld.so --glibc-hwcaps-mask "$level" build-package/ringside
  else
    echo "package, $level: this processor cannot run it"
  fi
done
compare "package, emulated Core 2" whole qemu-x86_64 -cpu core2duo build-package/ringside
compare "AArch64, emulated" engine_only qemu-aarch64 build-aarch64/bench_only
exit "$status"
