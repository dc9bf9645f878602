#!/usr/bin/env bash
# Makes the AVX2 copy of the program, for Dispatch.cmake.
# Usage: join-avx2.sh OUTPUT PROGRAM_OBJECT_OR_LIBRARY... -- ENGINE_OBJECT...    (with LD, NM and OBJCOPY set)
set -euo pipefail
output=$1
shift
program=()
while [[ $1 != -- ]]; do program+=("$1") && shift; done
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Merging the sections of inline functions keeps the last link from sharing them with the plain copy.
# Usage: join OUTPUT INITIALISERS INPUT...
join() {
  cat >"$work/script" <<SCRIPT
SECTIONS {
  .text 0 : { *(.text .text\$* .text.*) }
  .data 0 : { *(.data .data\$*) }
  .rdata 0 : { *(.rdata .rdata\$*) }
  .pdata 0 : { *(.pdata*) }
  .xdata 0 : { *(.xdata*) }
  .bss 0 : { *(.bss .bss\$*) }
  $2
}
SCRIPT
  "$LD" -r -T "$work/script" -o "$1" --start-group "${@:3}" --end-group
}

join "$work/program.obj" '' "${program[@]}"
join "$work/engine.obj" '' "$@"
# The engine's inline functions stay its own, since their vectors are wider than the program's.
"$NM" --undefined-only --format=just-symbols "$work/program.obj" >"$work/wanted"
"$OBJCOPY" --keep-global-symbols="$work/wanted" "$work/engine.obj"

prefix=ringside_avx2
join "$work/both.obj" ".rdata\$avx2 0 : { ${prefix}_initialisers_begin = .; *(.ctors) ${prefix}_initialisers_end = .; }" \
  "$work/program.obj" "$work/engine.obj"
"$OBJCOPY" --redefine-sym "main=${prefix}_main" --wildcard --keep-global-symbol="${prefix}_*" "$work/both.obj" "$output"
