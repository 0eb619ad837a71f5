#pragma once

#include <cstdint>

#include "protocol/geometry.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould {

enum class Gait : std::uint8_t { walk, sprint, crouch };

// What a player asks for during one tick. Every value is legal.
struct Input {
  static constexpr float kFullTilt = 32767;

  // The direction to move along the world's X and Z. A shorter vector moves more slowly.
  std::int16_t move_x = 0;
  std::int16_t move_z = 0;
  Yaw facing = 0;
  Gait gait = Gait::walk;

  // A `tilt` of length 1 or more is full speed.
  void set_move(Vec2 tilt);
  bool operator==(const Input&) const = default;
};

struct MovementRules {
  float walk_speed = 0;
  float sprint_speed = 0;
  float crouch_speed = 0;
  int tick_rate = 0;

  // Metres covered in one tick at full tilt.
  float stride(Gait gait) const;
};

// One tick of a player's movement. The server and a predicting client both call this, and get the
// same bits.
Place move_player(const NavMesh& mesh, const MovementRules& rules, const Place& from,
                  const Input& input);

}  // namespace ghould
