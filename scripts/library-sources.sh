#!/usr/bin/env bash
# Gathers Debian's copies of the libraries for a compiler that cannot link Debian's builds of them, and prints the
# folder, which CMake takes as RINGSIDE_LIBRARY_SOURCES.
set -euo pipefail
"$(dirname "${BASH_SOURCE[0]}")/packages.sh" build sources

headers=$(dpkg-query --search /usr/include/boost/version.hpp)
read -r package version < <(dpkg-query --show --showformat '${source:Package} ${source:Upstream-Version}\n' "${headers%%:*}")
folder=${XDG_CACHE_HOME:-$HOME/.cache}/ringside/library-sources-$version

# The rest of /usr/include is for this machine's own system.
mkdir -p "$folder/include"
ln -sfn /usr/include/{boost,fmt,nlohmann} "$folder/include/"
ln -sfn /usr/src/googletest "$folder/"

if [[ ! -d $folder/program_options ]]; then
  echo "Fetching the source of $package" >&2
  work=$(mktemp -d "$folder/fetch.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  # The machine's own archives, read as sources, in lists of our own: nothing on the system changes.
  mkdir -p parts lists/partial
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if grep -qsiE '(debian|ubuntu)(/|\s|$)|ubuntu-archive' "$list"; then
      sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"parts/${list##*/}"
    fi
  done
  apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/parts"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2 || true
  "${apt[@]}" source --download-only "$package" >&2
  tar -xf ./*.orig.tar.* --wildcards '*/libs/program_options/src/*.cpp' --transform 's|.*/|program_options/|'
  mv program_options "$folder/"
fi
echo "$folder"
