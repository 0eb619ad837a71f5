#!/usr/bin/env bash
# A public header stands on the standard library alone.
# Usage: headers_test.sh CXX_COMPILER
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
headers=("$root"/server/api/ghould/*.h "$root/client_stub/c/ghould_client.h")

if grep -nE '\b_?(ENet|enet_|ENET_|dt[A-Z]|DT_|rc[A-Z]|RC_|rtc[A-Z]|RTC)' "${headers[@]}"; then
  echo "a public header names something of ENet, Detour, Recast or Embree" >&2
  exit 1
fi
if grep -nE '^\s*#\s*include' "${headers[@]}" |
  grep -vE '#include (<[a-z_]+>|<stdint\.h>|"ghould/[a-z_]+\.h")$'; then
  echo "a public header includes another library's" >&2
  exit 1
fi
for header in "${headers[@]}"; do
  "$1" -std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor \
    -Werror -I "$root/server/api" -include "$header" -x c++ /dev/null
done
