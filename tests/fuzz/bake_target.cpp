#include <algorithm>
#include <cstring>

#include <xxhash.h>

#include "protocol/movement.h"
#include "protocol/nav/path_finder.h"
#include "server/level/bake_file.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/target.h"

namespace ghould::fuzz {
namespace {

// Uses the navmesh as a client would, since a server may send it any.
void walk_nav_mesh(Bytes bytes) {
  const NavMesh nav(Buffer(bytes.begin(), bytes.end()));
  const MovementRules& rules = sample_stage()->movement();
  PathFinder paths(nav);
  std::vector<Vec3> corners;
  Random random(1);
  for (IslandId island = 0; island < std::min<IslandId>(nav.island_count(), 4); ++island) {
    Place place = nav.random_place(island, random);
    paths.find(place, nav.random_place(nav.largest_island(), random), corners);
    nav.locate(place.position);
    Input input{.gait = Gait::sprint};
    input.set_move(direction_from_yaw(static_cast<Yaw>(random.next())));
    input.press(Button::use);
    for (int tick = 0; tick < rules.tick_rate; ++tick) {
      place = move_player(nav, rules, place, input);
      nav.door_near(place, rules.use_reach);
    }
  }
}

// Puts the checksum right, as anyone who crafts a file can.
void play_bake_file(Bytes bytes) {
  constexpr std::size_t kChecksumAt = 8;
  constexpr std::size_t kBodyAt = 16;
  Buffer file(bytes.begin(), bytes.end());
  if (file.size() >= kBodyAt) {
    const std::uint64_t checksum = XXH3_64bits(file.data() + kBodyAt, file.size() - kBodyAt);
    std::memcpy(&file[kChecksumAt], &checksum, sizeof(checksum));
  }
  play_briefly(decode_bake_file(file));
}

}  // namespace

Target bake_target() {
  Level level = sample_stage()->level();
  level.data.push_back({DataText::Kind::monster, "imp.toml", "extends = 'ghoul'"});
  const Bytes nav = level.nav->bytes();
  return {{{walk_nav_mesh, {Buffer(nav.begin(), nav.end())}},
           {play_bake_file, {encode_bake_file(level)}}}};
}

}  // namespace ghould::fuzz
