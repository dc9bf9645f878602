#!/usr/bin/env bash
# Checks the Python code's format, style and types.
set -euo pipefail
# shellcheck source=scripts/tools/python-tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/../tools/python-tools.sh"

"$python_tools/bin/ruff" format --check --quiet
"$python_tools/bin/ruff" check --quiet
"$python_tools/bin/mypy" --no-error-summary
