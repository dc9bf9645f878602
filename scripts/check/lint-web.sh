#!/usr/bin/env bash
# Checks the types, the style and the layout of the page and its tests. `npx prettier --write` mends the layout.
set -euo pipefail

# shellcheck source=scripts/tools/web-tools.sh
source "$(dirname "$0")/../tools/web-tools.sh"
tsc -p .
tsc -p tests/gui
tsc -p gui/site
tsc -p report
eslint --max-warnings 0 gui report tests/gui bench/site
prettier --log-level warn --check gui report tests/gui bench/site platform/web eslint.config.js
echo "The page passes tsc, ESLint and Prettier."
