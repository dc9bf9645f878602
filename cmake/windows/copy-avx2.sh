#!/usr/bin/env bash
# Makes the AVX2 copy of the program, for Dispatch.cmake, and prints a linker script that names its files.
# Usage: copy-avx2.sh FOLDER OBJECT_OR_LIBRARY...    (with OBJCOPY set)
set -euo pipefail
folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder"

echo 'GROUP('
count=0
for file in "$@"; do
  copy=$folder/$((++count)).${file##*.}
  # The new namespace is as long as the old, so that no offset in the file moves. Unlike objcopy, this also renames
  # the sections that the linker tells inline functions apart by.
  LC_ALL=C sed 's/8ringside/8ringavx2/g' "$file" >"$copy"
  # shellcheck disable=SC2016
  "$OBJCOPY" --redefine-sym main=ringside_avx2_main --localize-symbol _dowildcard \
    --rename-section '.ctors=.avx2$m' "$copy"
  echo "\"$copy\""
done
echo ')'
