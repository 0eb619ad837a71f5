#pragma once

#include <optional>

#include "client_stub/brain/walker.h"
#include "client_stub/sample/window/sdl.h"

namespace ghould::sample {

// Of the movement keys, on the ground plan.
Vec2 held_direction();

// Turns the keyboard and the mouse into inputs.
class Controls {
 public:
  Controls(const NavMesh& mesh, const MovementRules& rules) : paths_(mesh), rules_(rules) {}

  void handle(const SDL_Event& event);
  // Walks there, unless a movement key is pressed on the way.
  void walk_to(const Place& now, const Place& goal);
  void stop_walking() { walker_.stop(); }
  std::optional<Vec3> destination() const;

  // All but the aim.
  Input next_input(const Place& now, const DoorStates& doors);

 private:
  PathFinder paths_;
  MovementRules rules_;
  brain::Walker walker_;
  Input pressed_;  // since the last input, though the key may be up again
  Vec3 goal_{};
};

}  // namespace ghould::sample
