#!/usr/bin/env bash
# Checks the types, the style and the layout of the page and its tests. `npx prettier --write` mends the layout.
set -euo pipefail

# shellcheck source=scripts/web-tools.sh
source "$(dirname "$0")/web-tools.sh"
tsc -p .
tsc -p tests/gui
eslint --max-warnings 0 gui/page tests/gui
prettier --log-level warn --check gui/page tests/gui eslint.config.js
echo "The page passes tsc, ESLint and Prettier."
