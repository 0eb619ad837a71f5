#include "tests/fuzz/sample_level.h"

#include <utility>

#include <fmt/core.h>

#include "server/content/load_stage.h"
#include "server/sim/match.h"
#include "tests/support/level_builder.h"

namespace ghould::fuzz {

const std::string_view kSampleMarkers = R"(marker = [
  { kind = "player_spawn", at = [-2, 0, 0], facing = 90 },
  { kind = "door", at = [0, 0, 0], facing = 90, width = 1.6, height = 2, open = true },
  { kind = "link", type = "ladder", at = [3, 0, 1], to = [3, 2, 3], speed = 2, one_way = false },
  { kind = "monster", type = "ghoul", name = "g", at = [-3, 0, 0], facing = 90, route = "r" },
  { kind = "monster", type = "guard", at = [2, 0, 0], facing = 270, count = 2 },
  { kind = "patrol", at = [2, 0, -2], route = "r" },
  { kind = "camera", at = [-3, 2, -3], sweep = 90 },
  { kind = "alarm", at = [-2, 0, 2], radius = 3 },
  { kind = "exit" },
  { kind = "reinforcement" },
]
)";

const TempDir& scratch_folder() {
  static const TempDir folder;
  return folder;
}

const DataFiles& sample_data() {
  static const DataFiles data = bundled_data();
  return data;
}

const std::shared_ptr<const Stage>& sample_stage() {
  static const auto stage = [] {
    LevelBuilder hall;
    hall.floor({-4, -4}, {4, 4}).box({1.5, 0, 2}, {4, 2, 4});
    hall.box({-0.1, 0, -4}, {0.1, 3, -0.8}).box({-0.1, 0, 0.8}, {0.1, 3, 4});
    scratch_folder().write("hall.obj", hall.obj());
    const std::string text = fmt::format("mesh = 'hall.obj'\n{}", kSampleMarkers);
    return load_stage(load_level(scratch_folder().write("hall.toml", text)), kDefaultTickRate);
  }();
  return stage;
}

void play_briefly(Level level, const DataFiles& data) {
  // A level may hold far more, but would be too slow to fuzz.
  constexpr std::uint32_t kMostOfOneMarker = 20;
  for (Marker& marker : level.markers) {
    marker.count = std::min(marker.count, kMostOfOneMarker);
  }
  Match match(load_stage(std::move(level), kMinTickRate, data), 1);
  const EntityId player = match.add_player("player");
  Random random(1);
  for (int tick = 0; tick < 2 * kMinTickRate; ++tick) {
    Input input{.facing = static_cast<Yaw>(random.next()),
                .buttons = static_cast<std::uint8_t>(random.below(16))};
    input.set_move(direction_from_yaw(input.facing));
    match.set_input(player, input);
    match.step();
  }
}

}  // namespace ghould::fuzz
