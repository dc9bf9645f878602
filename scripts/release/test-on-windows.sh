#!/usr/bin/env bash
# On Windows, in Git's Bash: runs the test programs that `scripts/windows.sh test` built on Linux.
# Copy ringside.exe and tests/*.exe from its build-windows/ to this checkout's first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

status=0
for program in build-windows/tests/*_tests.exe; do
  "$program" --gtest_brief=1 || status=1
done
exit "$status"
