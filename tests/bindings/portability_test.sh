#!/usr/bin/env bash
# What a game links must need only standard C++ and portable libraries.
# Usage: portability_test.sh C_COMPILER STATIC_LIBRARY...
set -euo pipefail

compiler=$1
shift
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

on_sources() {
  grep --recursive --line-number --extended-regexp --include='*.h' --include='*.cpp' "$@"
}

# C++'s own headers have neither a dot nor a slash.
foreign_includes() {
  local libraries='(CLI|enet|flatbuffers|fmt|glm)/|Detour|(sodium|xxhash)\.h|std(int|def)\.h'
  local ours='protocol/|wire/|client_stub/(library|c)/'
  on_sources '^\s*#\s*include' "$@" | grep -vE "include (<[a-z_]+>|<($libraries)|\"($ours))"
}

# A compiler may ignore `omp simd`, which is only a hint.
extensions() {
  on_sources '\b(__[a-z]\w*|asm|typeof|ssize_t|M_PI\w*)\b|#\s*pragma' "$@" |
    grep -vE '#pragma (once|omp simd)|__cplusplus'
}

# The C functions that the objects call and that ISO C does not declare. The standard library's
# inline code and the optimiser bring in a few by themselves.
foreign_calls() {
  printf '#include <%s.h>\n' ctype math stdio stdlib string time |
    "$compiler" -std=c11 -E -P - | grep -oE '\w+' >"$scratch/standard"
  nm --undefined-only --format=just-symbols "$@" |
    grep -vE '^(_|enet_|XXH|crypto_|randombytes_|sodium_|pthread_(mutex_|once)|sincosf?$|$)|:$' |
    grep -vxFf "$scratch/standard"
}

cat >"$scratch/posix.cpp" <<'END'
#include <unistd.h>
__attribute__((cold)) int nap() { return usleep(1); }
END
"$compiler" -c "$scratch/posix.cpp" -o "$scratch/posix.o"
[[ $(foreign_includes "$scratch") == *unistd.h* ]]
[[ $(extensions "$scratch") == *cold* ]]
[[ $(foreign_calls "$scratch/posix.o") == usleep ]]

folders=(protocol client_stub/library client_stub/c)
ls "${folders[@]}" "$@" >/dev/null
found=$(
  foreign_includes "${folders[@]}" || true
  extensions "${folders[@]}" || true
  foreign_calls "$@" || true
)
[[ -z $found ]] || {
  printf 'Not portable:\n%s\n' "$found" >&2
  exit 1
}
