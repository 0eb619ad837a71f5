#include "tests/bench/workloads.h"

#include <cmath>

#include <fmt/core.h>

#include "tests/scenes/rooms.h"
#include "tests/support/packed_gltf.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

constexpr float kRoomWidth = 9;
constexpr const char* kCoarseBake =
    "[bake]\ncell_size = 0.25\ncell_height = 0.1\nagent_radius = 0.25\n";

std::string toml_of(Vec3 point) {
  return fmt::format("[{}, {}, {}]", point.x, point.y, point.z);
}

std::string marker_text(std::string_view kind, std::string_view keys) {
  return fmt::format("[[marker]]\nkind = '{}'\n{}\n", kind, keys);
}

std::string many(std::string_view kind, int count, std::string_view keys = "") {
  return marker_text(kind, fmt::format("count = {}\n{}", count, keys));
}

// Each room has a door in most walls, a patrol point and a spawn, a monster or a table
// with a pickup on it.
void write_rooms(const TempDir& folder, int side, std::uint64_t seed) {
  std::vector<Marker> doors;
  const RoomsPlan layout{
      .rooms_per_side = side, .room_size = kRoomWidth, .door_width = 2, .seed = seed};
  LevelBuilder geometry = rooms(layout, &doors);
  std::string text = fmt::format("mesh = 'rooms.obj'\n{}", kCoarseBake);
  Random random(seed);
  for (const Marker& door : doors) {
    text += marker_text("door", fmt::format("at = {}\nfacing = {}\nopen = {}", toml_of(*door.at),
                                            door.facing, random.below(2) == 0));
  }
  for (int room = 0; room < side * side; ++room) {
    const Vec3 corner = Vec3(room % side, 0, room / side) * kRoomWidth;
    const std::string at = "at = " + toml_of(corner + Vec3(2, 0, 2));
    text += marker_text("patrol", "at = " + toml_of(corner + Vec3(7, 0, 7)));
    if (room % 16 == 0) {
      text += marker_text("player_spawn", at);
    } else if (room % 4 == 2) {
      text += marker_text("monster", "type = 'brute'\n" + at);
    } else {
      geometry.box(corner + Vec3(3.2, 0, 3.2), corner + Vec3(5.8, 0.9, 5.8));
      text += marker_text("pickup", "at = " + toml_of(corner + Vec3(3.5, 0.9, 4.5)));
    }
  }
  folder.write("rooms.obj", geometry.obj());
  folder.write("rooms.toml", text);
}

// A square with a vertex every `spacing` metres.
LevelBuilder rolling_ground(float width, float spacing, std::uint64_t seed) {
  Random random(seed);
  const Vec2 shift = Vec2{random.fraction(), random.fraction()} * 100.0F;
  const auto point = [&](int column, int row) {
    const Vec2 at = Vec2(column, row) * spacing;
    const Vec2 swell = glm::sin((at + shift) / 11.0F);
    const Vec2 ripple = glm::sin((at - shift) / 3.7F);
    return at_height(at, 3 * swell.x * swell.y + 0.4F * (ripple.x + ripple.y));
  };
  const auto squares = static_cast<int>(width / spacing);
  LevelBuilder level;
  for (int row = 0; row < squares; ++row) {
    for (int column = 0; column < squares; ++column) {
      level.quad(point(column, row), point(column, row + 1), point(column + 1, row + 1),
                 point(column + 1, row));
    }
  }
  return level;
}

void write_hills(const TempDir& folder, float width, std::uint64_t seed) {
  const LevelBuilder ground = rolling_ground(width, 0.5F, seed);
  folder.write("hills.obj", ground.obj());
  folder.write("hills.glb", meshopt_gltf(ground.mesh()).glb());
  for (const char* format : {"obj", "glb"}) {
    folder.write(fmt::format("hills_{}.toml", format),
                 fmt::format("mesh = 'hills.{}'\n{}", format, kCoarseBake));
  }
}

std::string roamers(int count, std::string_view keys = "") {
  return fmt::format("[[player]]\nname = 'p'\ncount = {}\nroam = true\ninvulnerable = true\n{}\n",
                     count, keys);
}

std::string steps_text(int count, const std::function<std::string(int)>& step) {
  std::string text = "steps = [\n";
  for (int index = 0; index < count; ++index) {
    text += fmt::format("  {{ {} }},\n", step(index));
  }
  return text + "]";
}

}  // namespace

void write_workloads(const TempDir& folder, int scale, std::uint64_t seed) {
  const float across = std::sqrt(static_cast<float>(scale));
  write_rooms(folder, static_cast<int>(std::lround(6 * across)), seed);
  write_hills(folder, 25 * across, seed);

  const auto scenario = [&](const std::string& level, int seconds) {
    return fmt::format("level = '{}'\nseconds = {}\nseed = {}\npose_every = 1\n", level, seconds,
                       seed);
  };
  const std::string in_rooms = scenario("rooms.ghl", 20);
  const std::string ghoul = marker_text("monster", "type = 'ghoul'\nname = 'g'");
  folder.write("crowd.toml", in_rooms + ghoul + many("monster", 100 * scale, "type = 'wanderer'") +
                                 roamers(scale));
  folder.write("long.toml", scenario(bundled_level_path("manor"), 36 * scale) + ghoul + roamers(4));

  const std::string guards = many("monster", 30 * scale, "type = 'guard'\nroute = 'post'");
  const std::string noises =
      steps_text(40, [](int index) { return fmt::format("t = {}, noise = 30", index / 2.0); });
  folder.write("noises.toml", in_rooms + guards + roamers(2 * scale, noises));

  const std::string killings = steps_text(3 * scale, [&](int index) {
    return fmt::format("t = {}, kill = 'guard_{}'", 5.0 * index / scale, index + 1);
  });
  folder.write("guards.toml", scenario("rooms.ghl", 45) + guards + many("camera", 3 * scale) +
                                  many("alarm", 3 * scale, "radius = 3") + many("exit", scale) +
                                  many("reinforcement", scale) + roamers(scale) +
                                  "[[player]]\nname = 'killer'\n" + killings);
}

}  // namespace ghould
