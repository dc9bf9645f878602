#!/usr/bin/env bash
# Usage: same-output.sh EXPECTED ACTUAL [FLAG...]
# Two programs must print the same. Exits with 77, a skip, if the processor lacks one of the flags.
set -euo pipefail
for flag in "${@:3}"; do
  grep -qw "$flag" /proc/cpuinfo 2>/dev/null || exit 77
done
expected=$("$1")
actual=$("$2")
[[ -n $expected ]]
diff <(echo "$expected") <(echo "$actual")
