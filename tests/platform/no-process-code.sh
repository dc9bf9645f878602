#!/usr/bin/env bash
# Usage: no-process-code.sh LIBRARY PROCESS_LIBRARY    (the second shows that the search can find something)
set -euo pipefail

starts_processes() { nm -u "$1" | grep -E '\b_?(posix_spawnp?|v?fork|exec[lv]p?e?|system|popen)$'; }

starts_processes "$2" >/dev/null
! starts_processes "$1"
