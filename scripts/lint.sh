#!/usr/bin/env bash
# Checks the format of C++ files and runs clang-tidy on them, and runs shellcheck on scripts.
# Usage: scripts/lint.sh [FILE...]    (every file in the repository by default; needs a configured build/)
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
scripts/packages.sh lint

files=("$@")
((${#files[@]} > 0)) || mapfile -t files < <(git ls-files '*.cpp' '*.h' '*.sh' '*.sbatch' '*.bash' .ci/run)
mapfile -t cpp < <(printf '%s\n' "${files[@]}" | grep -E '\.(cpp|h)$')
mapfile -t shell < <(printf '%s\n' "${files[@]}" | grep -vE '\.(cpp|h)$')
((${#shell[@]} == 0)) || shellcheck --external-sources "${shell[@]}"
((${#cpp[@]} > 0)) || exit 0
clang-format --dry-run --Werror "${cpp[@]}"

# Nearly all of clang-tidy's time goes on library headers, so each top folder's sources are checked as one file.
# A file that holds a program's entry is checked alone.
work=build/lint
# shellcheck source=scripts/python-tools.sh
source scripts/python-tools.sh
python_headers=$("$python_tools/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
nanobind_headers=$("$python_tools/bin/python" -m nanobind --include_dir)
rm -rf "$work"
mkdir -p "$work/include/ringside"
ln -s "$PWD/engine/api/ringside.h" "$PWD/bindings/cpp/records.h" "$work/include/ringside"
for file in "${cpp[@]}"; do
  [[ $file == *.cpp ]] || continue
  unit=${file%%/*}
  if grep -qE '^(int main|BENCHMARK_MAIN)\(' "$file"; then unit=${file%.cpp}; fi
  echo "#include \"$file\"  // NOLINT(bugprone-suspicious-include)" >>"$work/${unit//\//-}.cpp"
done
find "$work" -name '*.cpp' -print0 | xargs -0 -r -P "${JOBS:-$(nproc)}" -I '{}' \
  clang-tidy --quiet --config-file .clang-tidy '{}' -- -std=c++20 -march=native -w -I. -I"$work/include" \
  -Iengine/api -isystem "$python_headers" -isystem "$nanobind_headers" \
  -DRINGSIDE_VERSION='""' -DRINGSIDE_TUNING=0 -DRINGSIDE_PROGRAM='""' -DRINGSIDE_SOURCE='""'
