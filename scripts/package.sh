#!/usr/bin/env bash
# Makes the .deb and the .tar.gz in build-package/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/packages.sh build package
cmake --preset package --log-level WARNING
cmake --build build-package --parallel "${JOBS:-$(nproc)}"
cpack --config build-package/CPackConfig.cmake -B build-package
