#!/bin/sh
# Ringside as a bot for the COL333 course's client, which runs `sh FILE.sh` and passes no arguments.
# It runs $RINGSIDE, or else this checkout's build, or else `ringside` on PATH.
built="$(dirname "$0")/../build/ringside"
[ -x "$built" ] || built=ringside
exec "${RINGSIDE:-$built}" col333 --course-referee "$@"
