#!/usr/bin/env bash
# Runs one fuzz target on a corpus, to which it first adds the target's seeds.
# Usage: run.sh PROGRAM TARGET CORPUS_FOLDER [LIBFUZZER_OPTION...]
set -euo pipefail

program=$1 target=$2 corpus=$3
findings=$(dirname "$program")/findings
mkdir -p "$corpus" "$findings"

export UBSAN_OPTIONS=print_stacktrace=1
if output=$("$program" --target="$target" --seeds="$corpus" -artifact_prefix="$findings/$target-" \
  -max_len=8192 -timeout=60 -rss_limit_mb=3072 -verbosity=1 "${@:4}" "$corpus" 2>&1); then
  echo "$target: no finding. $(grep '^Done' <<<"$output"), $(grep -o 'DONE.*' <<<"$output" | tr -s ' ')"
else
  grep -vE '^(#[0-9]+\s|\s+NEW_FUNC)' <<<"$output" >&2
  echo "$target: FAILED. To repeat it: $program --target=$target FILE" >&2
  exit 1
fi
