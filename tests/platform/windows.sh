#!/usr/bin/env bash
# Compares ringside.exe under Wine with the Linux program. `scripts/windows.sh test` runs it.
# The Linux program is $RINGSIDE, or is built.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
linux=${RINGSIDE:-$root/scripts/run.sh}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/Zoë's 棋 folder"
cd "$work/Zoë's 棋 folder"
cmake -E tar xf "$root"/build-windows/ringside-*.zip
windows() { wine ringside.exe "$@"; }

echo "It needs only the system's libraries"
x86_64-w64-mingw32-objdump -p ringside.exe | sed -n 's/.*DLL Name: //p' >libraries
grep -qi kernel32 libraries
if grep -viE '^(advapi32|bcrypt|kernel32|msvcrt|mswsock|shell32|user32|ws2_32)\.dll$' libraries; then exit 1; fi

echo "Both copies give the bench count"
count() { "$@" bench | tail -n 1 | cut -d ' ' -f 1; }
expected=$(count "$linux")
((expected > 0 && $(count windows) == expected && $(RINGSIDE_NO_AVX2=1 count windows) == expected))

echo "It writes the same bytes"
# Usage: write_files PROGRAM FOLDER
write_files() {
  mkdir "$2"
  "$1" book --count 20 --nodes 200 --out "$2/bøok"
  "$1" selfplay --games 70 --nodes 100 --out "$2/samples" >"$2/summary"
  "$1" convert "$2/bøok" --to sgf >"$2/sgf"
  "$1" analyze "$2/bøok" --game 1 --nodes 200 --json --html "$2/page" >"$2/review"
}
write_files "$linux" by-linux
write_files windows by-windows
diff -r by-linux by-windows

echo "Each reads the other's network and tournament"
windows train by-linux/samples --epochs 1 --out nët >/dev/null
"$linux" selfplay --network nët --games 1 --nodes 10 --out more >/dev/null
"$linux" train by-windows/samples --from nët.checkpoint --epochs 1 --out "a nët" >/dev/null
windows match --engine cmd=ringside name=Zoë --engine cmd=./ringside.exe name=棋 "option.EvalFile=a nët" \
  --each nodes=100 --rounds 2 --out "tournoi d'été" >/dev/null
"$linux" report "tournoi d'été" --json | jq -e '.games == 4 and any(.engines[]; .name == "棋")' >/dev/null
cmp <("$linux" convert "tournoi d'été" --to official) <(windows convert "tournoi d'été" --to official)

echo "It follows UGI"
"$linux" check --engine cmd=wine args=ringside.exe >/dev/null
windows check --engine cmd=ringside >/dev/null
echo "All passed"
