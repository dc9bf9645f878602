#!/usr/bin/env bash
# Installs the packages that a job needs and the machine lacks: Debian's or Ubuntu's, or on macOS Homebrew's.
# Usage: scripts/packages.sh GROUP...    (the groups are below)
# It has to run in the Bash 3 of macOS.
set -euo pipefail

# An entry is a package, or PROGRAM:PACKAGE if any copy of that program will do. Commas part other programs that do.
packages_for() {
  case $1 in
    build)
      echo c++:g++ cmake:cmake ninja:ninja-build ccache:ccache libfmt-dev nlohmann-json3-dev libboost-dev \
        libboost-program-options-dev
      ;;
    test)
      echo libgtest-dev libgmock-dev libbenchmark-dev node:nodejs npm:npm chromium,google-chrome:chromium jq:jq
      if grep -qs '^ID=debian$' /etc/os-release; then echo chromium-headless-shell:chromium-headless-shell; fi
      ;;
    lint) echo git:git clang-format:clang-format clang-tidy-22:clang-tidy-22 shellcheck:shellcheck node:nodejs npm:npm ;;
    site) echo cmake:cmake ninja:ninja-build ccache:ccache node:nodejs ;;
    python) echo python3:python3 python3-dev python3-venv ;;
    firefox) echo firefox,firefox-esr:firefox-esr ;;
    ci) echo valgrind:valgrind ;;
    sanitise) echo clang++:clang libclang-rt-dev libgtest-dev libgmock-dev jq:jq ;;
    package) echo dpkg-shlibdeps:dpkg-dev file:file git:git ;;
    cross) echo clang++:clang aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user ;;
    sources) echo googletest xz:xz-utils bzip2:bzip2 ;;
    windows) echo x86_64-w64-mingw32-g++-posix:g++-mingw-w64-x86-64-posix ;;
    wine) echo wine:wine wine64 jq:jq ;;
    old-gcc) echo g++-11:g++-11 ;;
    old-clang) echo clang++-14:clang-14 ;;
    libc++) echo clang++-19:clang-19 libc++-19-dev libc++abi-19-dev ;;
    bare) echo debootstrap:debootstrap git:git ;;
    cluster) echo sbatch:slurm-wlm munged:munge parallel ;;
    *)
      echo "packages.sh: unknown group '$1'" >&2
      return 2
      ;;
  esac
}

formulae_for() {
  case $1 in
    build) echo cmake:cmake ninja:ninja ccache:ccache fmt nlohmann-json boost ;;
    test) echo googletest google-benchmark node:node jq:jq bash coreutils findutils gnu-sed grep ;;
    site) echo cmake:cmake ninja:ninja ccache:ccache node:node ;;
    package) ;;
    python) echo python3:python ;;
    *)
      echo "packages.sh: the group '$1' is for Linux only" >&2
      return 2
      ;;
  esac
}

is_present() {
  if [[ $1 == *:* ]]; then
    local programs=${1%%:*} program
    for program in ${programs//,/ }; do command -v "$program" >/dev/null && return; done
    return 1
  elif [[ $system == Darwin ]]; then
    brew list --versions "$1" >/dev/null 2>&1
  else
    [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
  fi
}

system=$(uname -s)
missing=()
for group in "$@"; do
  if [[ $system == Darwin ]]; then entries=$(formulae_for "$group"); else entries=$(packages_for "$group"); fi
  for entry in $entries; do
    is_present "$entry" || missing+=("${entry##*:}")
  done
done
((${#missing[@]} > 0)) || exit 0

if [[ $system == Darwin ]]; then
  if ! command -v brew >/dev/null; then
    echo "Install Homebrew (https://brew.sh), or in some other way: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}" >&2
  exec brew install --quiet "${missing[@]}" >&2 </dev/null
fi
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
# One unreachable source fails the update, though the others may have all that is needed.
"${as_root[@]}" apt-get update -qq >&2 </dev/null || true
# One that the system does not offer, such as Chromium on Ubuntu, must not hold up the rest.
offered=()
for package in "${missing[@]}"; do
  if [[ $(LC_ALL=C apt-cache policy "$package") == *"Candidate: "[0-9]* ]]; then
    offered+=("$package")
  else
    echo "This system has no package $package; the steps that need it will fail" >&2
  fi
done
((${#offered[@]} > 0)) || exit 0
echo "Installing ${offered[*]}" >&2
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${offered[@]}" >&2 </dev/null
