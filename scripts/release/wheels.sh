#!/usr/bin/env bash
# Builds and tests a wheel for each version of Python, in build-package/, after scripts/package.sh. It needs micromamba,
# mamba or conda.
# Usage: scripts/release/wheels.sh [VERSION...]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

(($# > 0)) || set -- 3.10 3.11 3.12 3.13 3.14
for version in "$@"; do
  PYTHON_VERSION=$version RINGSIDE=build-package/ringside scripts/check/test-python.sh --portable
done
