#!/usr/bin/env bash
# Installs the Debian or Ubuntu packages that a job needs and the machine lacks.
# Usage: scripts/packages.sh GROUP...    (build, test, lint, ci, sanitise, package, cross, bare, cluster)
set -euo pipefail

# An entry is a package, or PROGRAM:PACKAGE if any copy of that program will do.
packages_for() {
  case $1 in
    build)
      echo c++:g++ cmake:cmake ninja:ninja-build libfmt-dev nlohmann-json3-dev libboost-dev \
        libboost-program-options-dev
      ;;
    test) echo libgtest-dev libgmock-dev libbenchmark-dev node:nodejs npm:npm chromium:chromium jq:jq ;;
    lint) echo git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck node:nodejs npm:npm ;;
    ci) echo valgrind:valgrind ;;
    sanitise) echo clang++:clang libclang-rt-dev libgtest-dev libgmock-dev jq:jq ;;
    package) echo dpkg-shlibdeps:dpkg-dev file:file git:git ;;
    cross) echo clang++:clang aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user ;;
    bare) echo debootstrap:debootstrap git:git ;;
    cluster) echo sbatch:slurm-wlm munged:munge parallel ;;
    *)
      echo "packages.sh: unknown group '$1'" >&2
      return 2
      ;;
  esac
}

is_present() {
  if [[ $1 == *:* ]]; then
    command -v "${1%%:*}" >/dev/null
  else
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
  fi
}

missing=()
for group in "$@"; do
  entries=$(packages_for "$group")
  for entry in $entries; do
    is_present "$entry" || missing+=("${entry##*:}")
  done
done
((${#missing[@]} > 0)) || exit 0

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt-get. If the build fails, install its versions of: ${missing[*]}" >&2
  exit 0
fi
as_root=()
if ((EUID != 0)); then
  as_root=(sudo)
  if ! command -v sudo >/dev/null; then
    echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    exit 1
  fi
fi
echo "Installing ${missing[*]}" >&2
# One unreachable source fails the update, though the others may have all that is needed.
"${as_root[@]}" apt-get update -qq >&2 </dev/null || true
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
