#!/usr/bin/env bash
# Checks the format of C++ files and runs clang-tidy on them, and runs shellcheck on scripts.
# Usage: scripts/check/lint.sh [FILE...]    (every file in the repository by default)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scripts/packages.sh lint

files=("$@")
((${#files[@]} > 0)) || mapfile -t files < <(git ls-files '*.cpp' '*.h' '*.sh' '*.sbatch' '*.bash' .ci/run)
mapfile -t cpp < <(printf '%s\n' "${files[@]}" | grep -E '\.(cpp|h)$')
mapfile -t shell < <(printf '%s\n' "${files[@]}" | grep -vE '\.(cpp|h)$')
((${#shell[@]} == 0)) || shellcheck --external-sources "${shell[@]}"
((${#cpp[@]} > 0)) || exit 0
clang-format --dry-run --Werror "${cpp[@]}"

# shellcheck source=scripts/tools/python-tools.sh
source scripts/tools/python-tools.sh
work=build/lint
rm -rf "$work"
mkdir -p "$work"/{include/ringside,posix,web,windows}
ln -s "$PWD/engine/api/ringside.h" "$PWD/bindings/cpp/records.h" "$work/include/ringside"

# Nearly all of clang-tidy's time goes on library headers, so a folder's sources are checked as few files.
declare -A units
for file in "${cpp[@]}"; do
  case $file in
    *.h) continue ;;
    platform/windows/dispatch/*) unit=windows/dispatch ;;
    */windows/*) unit=windows/${file%%/*} ;;
    platform/web/* | gui/wasm/*) unit=web/${file%%/*} ;;
    bindings/python/*) unit=posix/python ;;
    tests/*) unit=posix/tests-$(cut -d / -f 2 <<<"$file") ;;
    *) unit=posix/${file%%/*} ;;
  esac
  if grep -qE '^(int main|BENCHMARK_MAIN)\(' "$file"; then unit=${unit%%/*}/${file//\//-}; fi
  units[$unit]+="$file;"
done
for unit in "${!units[@]}"; do
  cmake "-Dprefix=$work/$unit" "-Dsources=${units[$unit]%;}" -P cmake/LintUnits.cmake
done

flags=(-std=c++20 -w -I"$PWD" -I"$PWD/$work/include" -I"$PWD/engine/api"
  -DRINGSIDE_VERSION='""' -DRINGSIDE_TUNING=0 -DRINGSIDE_PROGRAM='""' -DRINGSIDE_SOURCE='""')
printf '%s\n' "${flags[@]}" -march=native \
  -isystem "$("$python_tools/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
  -isystem "$("$python_tools/bin/python" -m nanobind --include_dir)" >"$work/posix/compile_flags.txt"
printf '%s\n' "${flags[@]}" -D__EMSCRIPTEN__ >"$work/web/compile_flags.txt"
if compgen -G "$work/windows/*.cpp" >/dev/null; then
  scripts/packages.sh windows
  library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
  printf '%s\n' "${flags[@]}" --target=x86_64-w64-mingw32 -nostdinc++ -isystem "$library" \
    -isystem "$library/x86_64-w64-mingw32" -idirafter /usr/include -DNOMINMAX -DWIN32_LEAN_AND_MEAN \
    -D_WIN32_WINNT=0x0A00 >"$work/windows/compile_flags.txt"
fi
# The largest go first, so that the last to finish is a short one.
find "$work" -name '*.cpp' -printf '%s %p\n' | sort -rn | cut -d ' ' -f 2 |
  xargs -r -n 1 -P "${JOBS:-$(nproc)}" clang-tidy --quiet --config-file .clang-tidy
