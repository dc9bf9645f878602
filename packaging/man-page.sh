#!/usr/bin/env bash
# Prints the man page, which is made from the program's own help.
# Usage: packaging/man-page.sh PROGRAM
set -euo pipefail
program=$1

# The help is already laid out, so roff only has to leave it alone.
verbatim() {
  echo .nf
  sed -E 's/\\/\\e/g; s/-/\\-/g; s/ +$//; s/^/\\\&/; s/'\''/\\(aq/g; s/`/\\(ga/g'
  echo .fi
}

commands=$("$program" --help | awk '/^  [a-z]/ { print $1 }')

cat <<ROFF
.TH RINGSIDE 1 "" "$("$program" --version)" "User Commands"
.SH NAME
ringside \- an engine for the board game YINSH
.SH DESCRIPTION
$("$program" --help | verbatim)
.SH UGI
$(echo help | "$program" | verbatim)
.SH COMMANDS
ROFF
for command in $commands; do
  echo ".SS $command"
  "$program" "$command" --help | verbatim
done
cat <<'ROFF'
.SH EXIT STATUS
0 if the work was done, 1 if it failed, and 2 for bad usage.
.SH SEE ALSO
The full manual is in
.IR share/doc/ringside ,
under the prefix that Ringside was installed in.
ROFF
