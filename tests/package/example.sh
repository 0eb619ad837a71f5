# shellcheck shell=bash
# What the two builds of the example game share. The first argument is ghould's own build folder.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck disable=SC2034  # for the scripts that read this one
build=$(realpath "$1")
work=$(mktemp -d)
trap 'jobs -rp | xargs --no-run-if-empty kill; wait; rm -rf "$work"' EXIT
cd "$work"
# So that any flag in the game's build has come from ghould.
unset CXXFLAGS CMAKE_BUILD_TYPE

# expect PATTERN FILE
expect() {
  if ! grep -qE -- "$1" "$2"; then
    echo "nothing in $2 matches: $1" >&2
    tail -n 20 "$2" >&2
    exit 1
  fi
}

# build_example CMAKE_OPTION...
build_example() {
  cp -r "$root/docs/examples/game" source
  cmake -S source -B game -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  cmake --build game --parallel "$(nproc)" --target vigil vigil-flare

  grep '"command".*/vigil\.dir/' game/compile_commands.json >flags
  expect ' -ffp-contract=off ' flags
  if grep -oE ' -[WfO][^ ]*' flags | grep -v ffp-contract; then
    echo "those flags of ghould's have reached the game" >&2
    exit 1
  fi
}

# play_example FOLDER_OF_STOCK_PROGRAMS
play_example() {
  local server address
  game/vigil --help >help
  expect '^Usage: vigil ' help

  game/vigil serve --level arena --port 0 --record recordings --log-format json 2>log &
  server=$!
  until address=$(grep -soP '"address":"\K[^"]+' log); do
    kill -0 "$server" || expect '"ready"' log
    sleep 0.1
  done
  "$1/ghoul-bots" --connect "$address" --bots 2 --seconds 1 --json >bots
  expect '"connected": ?2,' bots
  game/vigil-flare "$address" >flare
  expect '^flares left: 2$' flare
  expect '^dawn in [0-9]+ s$' flare
  kill -INT "$server"
  wait "$server"

  # The bots' match and the flare's may be one or two.
  local recording
  for recording in recordings/*; do
    game/vigil replay "$recording" >>replayed 2>>complaints
    "$1/ghould" replay "$recording" >>recorded 2>>lacks || true
  done
  diff /dev/null complaints
  expect '"event":"state".*moth.*"to":"circle"' replayed
  expect "no mode 'vigil'" lacks
  expect '"event":"spawn".*"type":"moth"' recorded
}
