#!/usr/bin/env bash
# Checks the format of C++ files and runs clang-tidy on them, and runs shellcheck on scripts.
# Usage: scripts/check/lint.sh [FILE...]    (every file in the repository by default)
# clang-tidy passes over a source that it has found clean before with the same headers. That list is in the user's cache.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scripts/packages.sh lint windows
# Before version 21, most of its time goes on the libraries' headers.
tidy=${CLANG_TIDY:-clang-tidy-22}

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
mkdir -p "$work"/{include,posix,web,windows}
ln -s "$PWD/bindings/cpp" "$work/include/ringside"
clean=${XDG_CACHE_HOME:-$HOME/.cache}/ringside/lint-$({ "$tidy" --version && cat .clang-tidy "scripts/check/lint.sh"; } | sha1sum | cut -c 1-12)
touch "$clean"
tail -n 4000 "$clean" >"$work/clean" && cp "$work/clean" "$clean"

# Prints a line for each source: its name, and the hashes of it and of every header of ours that it reaches.
fingerprints() {
  git ls-files --cached --others --exclude-standard '*.h' '*.cpp' | xargs ls -d 2>/dev/null >"$work/all" || true
  awk '
    function visit(file,    count, headers, i) {
      if (seen[file] == source) return
      seen[file] = source
      printf " %s", hash[file]
      count = split(includes[file], headers)
      for (i = 1; i <= count; ++i) visit(headers[i])
    }
    FILENAME == ARGV[1] { hash[$2] = substr($1, 1, 10) }
    FILENAME == ARGV[2] {
      sub(/:#include /, " "); gsub(/["<>]/, ""); sub(/ (ringside\/)?ringside.h/, " bindings/cpp/ringside.h")
      sub(/ ringside\//, " bindings/cpp/")
      includes[$1] = includes[$1] " " $2
    }
    FILENAME == ARGV[3] { source = $1; printf "%s", source; visit(source); print "" }
  ' <(xargs sha1sum <"$work/all") <(xargs grep -HE '^#include ("|<ringside/)' <"$work/all") \
    <(printf '%s\n' "${cpp[@]}" | grep '\.cpp$')
}

# Sources are joined as the build joins them, since each unit parses the libraries' headers again.
while read -r file hashes; do
  case $file in
    platform/windows/*/*) unit=windows/${file//\//-} ;;
    */windows/*) unit=windows/${file%%/*} ;;
    platform/web/* | gui/wasm/*) unit=web/${file%%/*} ;;
    bench/* | packaging/* | tests/programs/* | gui/server/transport.cpp) unit=posix/${file//\//-} ;;
    tests/* | bindings/* | engine/training/* | gui/*) unit=posix/$(cut -d / -f 1,2 <<<"$file" | tr / -) ;;
    *) unit=posix/${file%%/*} ;;
  esac
  echo "#include \"$file\"  // NOLINT(bugprone-suspicious-include)" >>"$work/${unit%.cpp}.cpp"
  echo "$file $hashes" >>"$work/${unit%.cpp}.cpp.fingerprints"
done < <(fingerprints | grep -vxFf "$clean")

flags=(-std=c++20 -w -I"$PWD" -I"$PWD/$work/include"
  -DRINGSIDE_VERSION='""' -DRINGSIDE_TUNING=0 -DRINGSIDE_PROGRAM='""' -DRINGSIDE_SOURCE='""')
printf '%s\n' "${flags[@]}" -march=native \
  -isystem "$("$python_tools/bin/python" -c 'import sysconfig; print(sysconfig.get_path("include"))')" \
  -isystem "$("$python_tools/bin/python" -m nanobind --include_dir)" >"$work/posix/compile_flags.txt"
printf '%s\n' "${flags[@]}" -D__EMSCRIPTEN__ >"$work/web/compile_flags.txt"
library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
printf '%s\n' "${flags[@]}" --target=x86_64-w64-mingw32 -nostdinc++ -isystem "$library" \
  -isystem "$library/x86_64-w64-mingw32" -idirafter /usr/include -DNOMINMAX -DWIN32_LEAN_AND_MEAN \
  -D_WIN32_WINNT=0x0A00 >"$work/windows/compile_flags.txt"

# The largest go first, so that the last to finish is a short one.
# shellcheck disable=SC2016
find "$work" -name '*.cpp' -printf '%s %p\n' | sort -rn | cut -d ' ' -f 2 |
  xargs -r -n 1 -P "${JOBS:-$(nproc)}" \
    sh -c '"$0" --quiet --config-file .clang-tidy "$2" && cat "$2.fingerprints" >>"$1"' "$tidy" "$clean"
