#pragma once

#include <cstdint>
#include <optional>

#include "protocol/entity.h"
#include "protocol/movement.h"
#include "protocol/random.h"
#include "server/world/router.h"

namespace ghould {

// A player's index among those of the match, which also names their beacon in the crowd.
using Seat = std::uint16_t;

struct Player {
  bool is_present() const { return id != kNoEntity; }
  bool is_alive() const { return life != 0; }
  bool is_prey() const { return is_alive() && !is_safe; }

  EntityId id = kNoEntity;
  // A number that no other life in the match has, or 0 while dead or gone.
  std::uint32_t life = 0;
  Place place;
  Place footing;  // the same or, in a passage, its end
  Vec3 last_step{};
  float height = 0;  // less when crouched
  std::optional<Input> next_input;
  Input input;  // the last that was used
  std::uint16_t health = 0;
  bool invulnerable = false;
  bool is_safe = false;  // monsters neither notice nor hurt them
  float pace = 1;
  Tick hands_free_at = 0;  // after a shot, a strike or a toss
  Tick next_footfall = 0;
  Tick next_word = 0;
  std::uint8_t last_voice = 0;
  Animation animation;
  Random random{0};
};

// Refers to a player until they die or leave, even if the seat is filled again.
struct PlayerRef {
  Seat seat = 0;
  std::uint32_t life = 0;

  explicit operator bool() const { return life != 0; }
  bool operator==(const PlayerRef&) const = default;
};

}  // namespace ghould
