#!/usr/bin/env bash
# Installs what is missing, builds everything with warnings as errors, and runs the tests.
# Arguments go to ctest, as in: scripts/test.sh -R Ugi
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/packages.sh build test
cmake --preset test --log-level WARNING
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
(($# > 0)) || scripts/test-web.sh
