#pragma once

#include <cstdint>
#include <optional>

#include "protocol/geometry.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould {

enum class Gait : std::uint8_t { walk, sprint, crouch };
enum class Button : std::uint8_t { shoot = 1, strike = 2, use = 4, toss = 8 };

// What a player asks for during one tick. Every value is legal.
struct Input {
  static constexpr float kFullTilt = 32767;
  static constexpr int kRewindSteps = 16;

  // The direction to move along the world's X and Z. A shorter vector moves more slowly.
  std::int16_t move_x = 0;
  std::int16_t move_z = 0;
  Yaw facing = 0;
  Gait gait = Gait::walk;
  std::int16_t pitch = 0;  // of the aim, in 65,536 steps a turn; up is positive
  std::uint8_t voice = 0;  // how loudly the player is speaking
  std::uint8_t buttons = 0;
  // How long ago the player saw what they aim at, in sixteenths of a tick. The server sets it.
  std::uint16_t rewind = 0;

  // A `tilt` of length 1 or more is full speed.
  void set_move(Vec2 tilt);
  // Sets the facing and the pitch.
  void aim_along(Vec3 direction) {
    facing = yaw_from_direction(plan(direction));
    pitch =
        static_cast<std::int16_t>(yaw_from_direction({direction.y, glm::length(plan(direction))}));
  }
  bool holds(Button button) const { return (buttons & static_cast<std::uint8_t>(button)) != 0; }
  void press(Button button) { buttons |= static_cast<std::uint8_t>(button); }
  bool operator==(const Input&) const = default;
};

struct MovementRules {
  static constexpr float kFastestPace = 4;

  float walk_speed = 0;
  float sprint_speed = 0;
  float crouch_speed = 0;
  int tick_rate = 0;
  float use_reach = 0;  // how far from its leaf a player can work a door
  float pace = 1;       // multiplies one player's speeds

  // Metres covered in one tick at full tilt.
  float stride(Gait gait) const {
    const float speed = gait == Gait::sprint   ? sprint_speed
                        : gait == Gait::crouch ? crouch_speed
                                               : walk_speed;
    return speed * pace / static_cast<float>(tick_rate);
  }
};

// One tick's move of someone who is in a passage: straight towards its end, where they step out.
Place along_passage(const NavMesh& mesh, const Place& from, int tick_rate);

// One tick of a player's movement. The server and a predicting client both call this, and get the
// same bits. Holding `use` near the start of a passage enters it, and input has no effect inside.
Place move_player(const NavMesh& mesh, const MovementRules& rules, const Place& from,
                  const Input& input, const DoorStates& doors = {});

// What one input's `use` does, for a player whom that input has just moved to `place`.
struct Use {
  bool acts = false;  // only as the button goes down, and not in a passage
  std::optional<DoorId> door;
};
Use use_at(const NavMesh& mesh, const MovementRules& rules, const Place& place, const Input& input,
           const Input& before);

}  // namespace ghould
