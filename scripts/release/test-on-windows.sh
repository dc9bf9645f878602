#!/usr/bin/env bash
# On Windows, in Git's Bash: runs the test programs that `scripts/windows.sh test` built on Linux.
# Copy ringside.exe, tests/*.exe and tests/version-* from its build-windows/ to this checkout's first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

exec build-windows/tests/ringside_tests.exe --gtest_brief=1
