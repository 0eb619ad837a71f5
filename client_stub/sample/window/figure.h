#pragma once

#include <algorithm>
#include <numbers>
#include <optional>
#include <span>
#include <string>

#include "client_stub/sample/view/cast.h"
#include "client_stub/sample/window/looks.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould::sample {

constexpr float kHalfTurn = std::numbers::pi_v<float>;

// An entity as it is to be drawn in this frame.
struct Figure {
  EntityState state;
  std::optional<Place> floor;  // the nearest point of the navmesh; none in the middle of a link
  const Catalog::Type& type;
  const Catalog::Clip& clip;
  float clip_phase = 0;  // from 0 to 1
  std::string name;
  Look look;
  std::optional<net::Thought> thought;  // only a spectator is told it
  float opacity = 1;
  bool is_viewer = false;
  bool in_background = false;

  bool is_player() const { return type.role == Role::player; }
  bool is_alive() const { return state.health > 0; }
  bool is_corpse() const { return is_character(type) && !is_alive(); }
  float health_share() const {
    return static_cast<float>(state.health) / glm::max(1.0F, static_cast<float>(type.max_health));
  }
  // From -1 to 1 and back while a clip loops, for limbs that move in turn.
  float swing() const { return clip.loops ? std::sin(clip_phase * 2 * kHalfTurn) : 0; }
  // From 0 to 1 and back during a clip that plays once.
  float lunge() const { return clip.loops ? 0 : std::sin(clip_phase * kHalfTurn); }
};

// Null if it is not in view.
inline const Figure* find_figure(std::span<const Figure> figures, EntityId id) {
  const auto found = std::ranges::find(figures, id, [](const Figure& one) { return one.state.id; });
  return found != figures.end() ? &*found : nullptr;
}

}  // namespace ghould::sample
