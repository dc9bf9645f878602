#!/usr/bin/env bash
# A folder may include only from its own layer or a lower one. The linker alone would miss a header's code.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

layer_of() {
  case $1 in
    engine/support/*) echo 0 ;;
    engine/rules/*) echo 1 ;;
    engine/eval/*) echo 2 ;;
    engine/search/*) echo 3 ;;
    engine/*/*) echo 5 ;;
    engine/*) echo 4 ;;
    protocol/*) echo 6 ;;
    bench/*) echo 7 ;;
    cli/*) echo 8 ;;
    *) echo 9 ;;
  esac
}

status=0
while read -r from to; do
  if (($(layer_of "$to") > $(layer_of "$from"))); then
    echo "$from must not include from $to"
    status=1
  fi
done < <(grep -rE '^#include "[a-z]+/' engine protocol bench cli |
  sed -E 's|[^/]*:#include "| |; s|[^/]*"$||' | sort -u)
exit "$status"
