#!/usr/bin/env bash
# Makes the .tar.gz in build-package/, and on Linux the .deb.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scripts/packages.sh build package
# Choosing the instruction set at run time is the work of glibc's loader.
dispatch=ON
[[ $(uname -s) == Linux ]] || dispatch=OFF
cmake --preset package --log-level WARNING -DRINGSIDE_DISPATCH=$dispatch
cmake --build build-package --parallel "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
cpack --config build-package/CPackConfig.cmake -B build-package
