#!/usr/bin/env bash
# Every schema must still read what its copy in baseline/ wrote. Usage: conform_test.sh FLATC
set -euo pipefail

flatc=$1
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
baseline=tests/bindings/baseline
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

conforms() {
  "$flatc" --conform "$baseline/$(basename "$1")" --conform-includes "$baseline" \
    -I protocol/schema --cpp -o "$scratch" "$1"
}

# is_refused SCHEMA SED_SCRIPT MESSAGE
is_refused() {
  local broken output
  broken=$scratch/$(basename "$1")
  sed "$2" "$1" >"$broken"
  if output=$(conforms "$broken" 2>&1) || [[ $output != *"don't conform"*"$3"* ]]; then
    echo "'$2' breaks $1, and flatc did not say '$3': $output" >&2
    return 1
  fi
}

for schema in protocol/schema/*.fbs server/level/bake_file.fbs server/replay/recording.fbs; do
  conforms "$schema"
done

is_refused protocol/schema/session.fbs 's/^table Hello {/& first: int;/' 'first'
is_refused protocol/schema/snapshot.fbs 's/removed: \[uint\]/removed: [ushort]/' 'types differ'
is_refused protocol/schema/inputs.fbs 's/walk, sprint/sprint, walk/' 'values differ'
is_refused server/level/bake_file.fbs 's/count: uint = 1/count: uint = 2/' 'defaults differ'
is_refused server/replay/recording.fbs 's/^  end_turn,/  first, &/' 'values differ'
is_refused protocol/schema/session.fbs 's/^  closing_in: .*/& first: int;/' 'first'
