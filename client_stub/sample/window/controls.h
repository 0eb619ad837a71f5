#pragma once

#include <optional>

#include "client_stub/brain/walker.h"
#include "client_stub/sample/view/taps.h"
#include "client_stub/sample/window/sdl.h"

namespace ghould::sample {

// Turns the keyboard and the mouse into inputs.
class Controls {
 public:
  Controls(const NavMesh& mesh, const MovementRules& rules) : paths_(mesh), rules_(rules) {}

  void handle(const SDL_Event& event);
  // Walks there, unless a movement key is pressed on the way.
  void walk_to(const Place& now, const Place& goal);
  void stop_walking() { walker_.stop(); }
  std::optional<Vec3> destination() const;

  // All but the pitch. `pointer` is where the mouse points on the ground plan.
  Input next_input(const Place& now, Vec2 pointer, const DoorStates& doors);

 private:
  PathFinder paths_;
  MovementRules rules_;
  brain::Walker walker_;
  Taps taps_;
  Vec3 goal_{};
};

}  // namespace ghould::sample
