#pragma once

#include <string_view>

#include "client_stub/sample/window/sdl.h"
#include "protocol/entity.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould::sample {

// A player or a monster as it is to be drawn in this frame.
struct Figure {
  EntityState state;
  Place floor;  // the nearest point of the navmesh
  const Catalog::Type& type;
  const Catalog::Clip& clip;
  float clip_phase = 0;  // from 0 to 1
  std::string_view name;
  Colour colour{};
  bool is_viewer = false;
  bool in_background = false;

  bool is_player() const { return state.type == kPlayerType; }
  bool is_alive() const { return state.health > 0; }
  float health_share() const {
    return static_cast<float>(state.health) / glm::max(1.0F, static_cast<float>(type.max_health));
  }
};

}  // namespace ghould::sample
