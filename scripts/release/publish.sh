#!/usr/bin/env bash
# Attaches files to the GitHub release of a tag, which is made if it is missing. It needs GitHub's `gh`, logged in.
# Usage: scripts/release/publish.sh vVERSION FILE...
set -euo pipefail
if (($# < 2)); then
  echo "Usage: scripts/release/publish.sh vVERSION FILE..." >&2
  exit 2
fi
tag=$1
shift

version=$(sed -nE 's/^project\(Ringside VERSION ([0-9.]+).*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../../CMakeLists.txt")
if [[ $tag != "v$version" ]]; then
  echo "publish.sh: the tag is $tag, but CMakeLists.txt has version $version" >&2
  exit 1
fi
gh release view "$tag" >/dev/null 2>&1 || gh release create "$tag" --verify-tag --title "Ringside $version" --generate-notes
gh release upload "$tag" "$@" --clobber
