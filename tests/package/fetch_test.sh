#!/usr/bin/env bash
# Builds and plays the example game with ghould from FetchContent, unoptimised.
# Usage: fetch_test.sh BUILD_FOLDER

# shellcheck source=tests/package/example.sh
source "$(dirname "${BASH_SOURCE[0]}")/example.sh"

# A repository of the files as they are, whether or not they are committed or in git at all.
mapfile -t inherited < <(git rev-parse --local-env-vars)
unset "${inherited[@]}"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git init --quiet --initial-branch=main ghould
cp -r "$root"/{.cmake,CMakeLists.txt,client_stub,navmeshes,protocol,server} ghould
git -C ghould add --all
git -C ghould -c user.name=test -c user.email= commit --quiet --message=test

build_example -DGHOULD_GIT_URL="file://$work/ghould" --no-warn-unused-cli \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,GTest}=ON
cmake --build game
fetched=game/_deps/ghould-build/bin
diff <(echo ghould) <(ls "$fetched")
play_example "$build/bin"

# The simulation must give the same hash without optimisation.
golden=(simulate "$root/tests/scenario/golden.toml" --quiet)
"$build/bin/ghould" "${golden[@]}" >optimised
"$fetched/ghould" "${golden[@]}" >unoptimised
hash=$(grep -oE '"hash":"[0-9a-f]{16}"' optimised)
expect "$hash" unoptimised
