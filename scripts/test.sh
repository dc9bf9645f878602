#!/usr/bin/env bash
# Installs what is missing, builds everything with warnings as errors, and runs the tests.
# Arguments go to ctest, as in: scripts/test.sh -R Ugi
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/packages.sh build test
if [[ $(uname -s) == Darwin ]]; then
  # The other scripts are written for GNU's tools.
  brew=$(brew --prefix)
  for tools in coreutils findutils gnu-sed grep; do PATH=$brew/opt/$tools/libexec/gnubin:$PATH; done
  PATH=$brew/bin:$PATH
fi
cmake --preset test --log-level WARNING
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
(($# == 0)) || exit 0
RINGSIDE=build/ringside scripts/check/test-python.sh
scripts/check/test-web.sh
