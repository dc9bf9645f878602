#!/usr/bin/env bash
# Has each way of getting Ringside play a game outside the checkout. It changes nothing on the system.
# Usage: scripts/release/check-install.sh [WAY...]    (install, tarball, deb, clone; all of them by default)
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

expect() {
  grep -E -- "$1" || { echo "check-install.sh: nothing matches '$1'" >&2 && false; }
}

# Usage: check_prefix PREFIX
check_prefix() {
  local program=$1/bin/ringside
  "$program" play --white engine --black engine --movetime 5 | expect "wins|draw"
  gzip -dc "$1/share/man/man1/ringside.1.gz" | expect '^\.SS match'
  bash -c 'source "$1"; COMP_WORDS=("$2" match --ro) COMP_CWORD=2; _ringside "$2" --ro match; echo "${COMPREPLY[*]}"' \
    - "$1/share/bash-completion/completions/ringside" "$program" | expect '^--rounds$'

  cp -r "$root/packaging/example" .
  cmake -S example -B example/build -G Ninja -DCMAKE_PREFIX_PATH="$1" >/dev/null
  cmake --build example/build >/dev/null
  example/build/self_game | "$program" convert - --to official | expect '^\[Result "[01]'
  example/build/self_game | example/build/last_position | expect '^<svg'
  rm -r example
}

# A program with its own copy of the engine would run, but only ever at the portable speed.
check_package() {
  check_prefix "$1"
  nm --dynamic --undefined-only --demangle "$1/bin/ringside" | expect 'ringside::Engine::search'
  local level=""
  if ld.so --help | grep 'x86-64-v3 (supported' >/dev/null; then level="glibc-hwcaps/x86-64-v[34]/"; fi
  ldd "$1/bin/ringside" | expect "$1/.*/${level}libringside"
}

ways=("$@")
((${#ways[@]} > 0)) || ways=(install tarball deb clone)
if [[ ${ways[*]} =~ tarball|deb ]]; then
  "$root/scripts/package.sh" >&2
  version=$("$root/build-package/ringside" --version | cut -d ' ' -f 2)
fi
for way in "${ways[@]}"; do
  echo "== $way"
  case $way in
    install)
      "$root/scripts/run.sh" --version
      cmake --build "$root/build" >/dev/null
      cmake --install "$root/build" --prefix "$work/installed" >/dev/null
      check_prefix "$work/installed"
      ;;
    tarball)
      mkdir tarball
      tar -xf "$root/build-package/ringside-$version"-*.tar.gz -C tarball --strip-components 1
      check_package "$work/tarball"
      ;;
    deb)
      dpkg-deb --extract "$root/build-package/ringside_$version"_*.deb deb
      check_package "$work/deb/usr"
      ;;
    clone)
      git clone --quiet "file://$root" clone
      clone/scripts/run.sh | expect "wins|draw"
      ;;
    *)
      echo "check-install.sh: unknown way '$way'" >&2
      exit 2
      ;;
  esac
done
