#include "tests/fuzz/sample_level.h"

#include <utility>

#include <fmt/core.h>

#include "server/content/load_stage.h"
#include "server/sim/match.h"
#include "tests/support/level_builder.h"

namespace ghould::fuzz {

const TempDir& scratch_folder() {
  static const TempDir folder;
  return folder;
}

std::filesystem::path replace_scratch_file(const std::string& name, std::string_view content) {
  // Writing over a file makes some file systems wait for the disk.
  std::filesystem::remove(scratch_folder().path() / name);
  return scratch_folder().write(name, content);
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
