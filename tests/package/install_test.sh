#!/usr/bin/env bash
# Installs ghould, moves it, and builds and plays the example game against it.
# Usage: install_test.sh BUILD_FOLDER C_COMPILER

# shellcheck source=tests/package/example.sh
source "$(dirname "${BASH_SOURCE[0]}")/example.sh"

DESTDIR=$work/staging cmake --install "$build" --prefix /opt/ghould >installed
prefix="$work/moved/é prefix"
mkdir moved
mv staging/opt/ghould "$prefix"

for file in csharp/Client.cs schema/session.fbs monsters/ghoul.toml rules.toml; do
  ls "$prefix/share/ghould/$file"
done
for program in "$prefix"/bin/*; do
  "$program" --version >version
  expect '^[0-9]+\.[0-9]+\.[0-9]+$' version
done

# Through a link, and by the installed levels and not those of the build.
ln -s "$prefix/bin/ghould" linked
./linked check manor --monsters "$prefix/share/ghould/monsters"
./linked check nowhere >missing 2>&1 || true
expect "$prefix/share/ghould/levels/nowhere.ghl" missing
echo 'level = "arena"
seconds = 1' >scenario.toml
./linked simulate "$work/scenario.toml" --quiet

library=$(find "$prefix" -name libghould_server.so)
if nm --dynamic --defined-only --demangle "$library" | cut -d' ' -f3- |
  grep -vE '^((typeinfo( name)?|vtable) for )?ghould::game::'; then
  echo "those symbols are exported, and are not part of the API" >&2
  exit 1
fi

# Through xargs, which reads the escapes in the path.
PKG_CONFIG_PATH=$(dirname "$library")/pkgconfig pkg-config --cflags --libs ghould-client |
  xargs "$2" "$root/docs/examples/game/flare.c" -o by-pkg-config

build_example -DCMAKE_PREFIX_PATH="$prefix"
play_example "$prefix/bin"
