#!/usr/bin/env bash
# Runs scripts/run.sh and scripts/test.sh on the last commit in a minimal Debian, to show that they install all
# that they need. The .deb is tried there first, if scripts/package.sh has made one.
# Usage, as root: scripts/release/bare-debian.sh FOLDER [MIRROR]    (FOLDER is made if it is missing, and kept)
set -euo pipefail
if (($# < 1)) || [[ $1 == -* ]]; then
  echo "Usage, as root: scripts/release/bare-debian.sh FOLDER [MIRROR]" >&2
  exit 2
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
folder=$(realpath -m "$1")

if [[ ! -f $folder/etc/debian_version ]]; then
  "$root/scripts/packages.sh" bare
  debootstrap --variant=minbase bookworm "$folder" "${@:2}"
fi
# The sources stay put between runs, so that a second run builds only what changed.
mkdir -p "$folder/ringside"
git -C "$root" archive HEAD | tar -x -C "$folder/ringside"
find "$root" -maxdepth 2 -path "$root/build-package/*.deb" -exec cp '{}' "$folder/ringside.deb" \;

# The mounts last only as long as this command.
unshare --mount chroot "$folder" /bin/bash -e <<'INSIDE'
mount -t proc proc /proc
if [[ -f /ringside.deb ]]; then
  apt-get install -qq /ringside.deb </dev/null
  ringside play --white engine --black engine --movetime 10 </dev/null | tail -n 3
  apt-get purge -qq ringside </dev/null
fi
cd /ringside
scripts/run.sh </dev/null
scripts/test.sh </dev/null
INSIDE
