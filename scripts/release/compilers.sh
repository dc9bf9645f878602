#!/usr/bin/env bash
# Builds the program at each end of the range of compilers and libraries in docs/install.md, with warnings as errors.
# Each build must search the same nodes as the usual one, and play a match.
# old-clang compiles each source file alone.
# Usage: scripts/release/compilers.sh [BUILD...]    (old-gcc, old-clang, new-gcc, new-clang, libc++; all of them by default)
# The builds are unoptimised, to be quick. TESTS=1 also builds and runs the tests. The usual program is $RINGSIDE.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
usual=${RINGSIDE:-scripts/run.sh}

old_libraries() { scripts/tools/conda.sh old-libraries fmt=8.0.1; }
new_tools() {
  scripts/tools/conda.sh new-tools gxx_linux-64=16 clangxx=23 sysroot_linux-64=2.34 cmake=4 fmt=12 libboost-devel=1.91 \
    nlohmann_json=3.12 gtest gmock
}

# Sets `cmake` and `options`.
choose() {
  local prefix
  cmake=cmake
  case $1 in
    old-gcc | old-clang)
      scripts/packages.sh "$1"
      prefix=$(old_libraries)
      options=(-DCMAKE_CXX_COMPILER=g++-11 -Dfmt_ROOT="$prefix")
      [[ $1 == old-gcc ]] || options=(-DCMAKE_CXX_COMPILER=clang++-14 -Dfmt_ROOT="$prefix" -DCMAKE_UNITY_BUILD=OFF
        -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON)
      ;;
    new-gcc | new-clang)
      prefix=$(new_tools)
      cmake=$prefix/bin/cmake
      options=(-DCMAKE_CXX_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_PREFIX_PATH="$prefix")
      [[ $1 == new-gcc ]] || options[0]=-DCMAKE_CXX_COMPILER=$prefix/bin/clang++
      ;;
    libc++)
      scripts/packages.sh "$1"
      prefix=$(scripts/library-sources.sh)
      options=(-DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DRINGSIDE_LIBRARY_SOURCES="$prefix")
      ;;
    *)
      echo "compilers.sh: unknown build '$1'" >&2
      exit 2
      ;;
  esac
}

count() { "$1" bench --depth 4 | tail -n 1 | cut -d ' ' -f 1; }

(($# > 0)) || set -- old-gcc old-clang new-gcc new-clang libc++
scripts/packages.sh build
[[ -z ${TESTS:-} ]] || scripts/packages.sh test
expected=$(count "$usual")
for build in "$@"; do
  choose "$build"
  folder=build-${build//+/x}
  "$cmake" -B "$folder" -G Ninja --log-level WARNING "${options[@]}" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_CXX_FLAGS_DEBUG='-O0 -Werror' -DRINGSIDE_TESTS="${TESTS:-0}" >&2
  "$cmake" --build "$folder" --parallel "$jobs" --target ringside -- -k 0 >&2
  program=$folder/ringside
  actual=$(count "$program")
  [[ $actual == "$expected" ]] || { echo "$build: $actual nodes, and not $expected" >&2 && exit 1; }
  rm -rf "$folder/match"
  "$program" match --engine cmd="$program" --engine cmd="$program" --each nodes=20 option.Hash=1 --rounds 1 \
    --out "$folder/match" >/dev/null
  "$program" convert "$folder/match" --to official | grep -E '^\[Termination "(rings|markers|blocked)' >/dev/null
  if [[ -n ${TESTS:-} ]]; then
    "$cmake" --build "$folder" --parallel "$jobs" >&2
    ctest --test-dir "$folder" --output-on-failure --parallel "$jobs" >&2
  fi
  echo "$build: passed, with $actual nodes"
done
