#include "protocol/movement.h"

#include <algorithm>

#include "protocol/nav/surface_walk.h"

namespace ghould {
namespace {

Vec2 at_most_full_tilt(Vec2 tilt) {
  return tilt / std::max(1.0F, glm::length(tilt));
}

}  // namespace

void Input::set_move(Vec2 tilt) {
  const Vec2 scaled = glm::round(at_most_full_tilt(tilt) * kFullTilt);
  move_x = static_cast<std::int16_t>(scaled.x);
  move_z = static_cast<std::int16_t>(scaled.y);
}

Place along_passage(const NavMesh& mesh, const Place& from, int tick_rate) {
  const Passage& passage = *mesh.passage_of(from);
  const Vec3 ahead = passage.end.position - from.position;
  const float distance = glm::length(ahead);
  const float stride = passage.speed / static_cast<float>(tick_rate);
  return distance <= stride ? passage.end
                            : Place{from.position + ahead * (stride / distance), from.polygon};
}

Place move_player(const NavMesh& mesh, const MovementRules& rules, const Place& from,
                  const Input& input, const DoorStates& doors) {
  if (mesh.polygon(from.polygon).is_passage()) {
    return along_passage(mesh, from, rules.tick_rate);
  }
  if (const Passage* passage = input.holds(Button::use) ? mesh.passage_near(from) : nullptr) {
    return {from.position, passage->polygon};
  }
  if (input.move_x == 0 && input.move_z == 0) {
    return from;
  }
  const Vec2 tilt = at_most_full_tilt(Vec2(input.move_x, input.move_z) / Input::kFullTilt);
  const Vec2 wanted = plan(from.position) + tilt * rules.stride(input.gait);
  const Walk walk = slide(mesh, from.polygon, plan(from.position), wanted, doors);
  return mesh.place_in(walk.polygon, walk.end);
}

Use use_at(const NavMesh& mesh, const MovementRules& rules, const Place& place, const Input& input,
           const Input& before) {
  if (!input.holds(Button::use) || before.holds(Button::use) || mesh.passage_of(place) != nullptr) {
    return {};
  }
  return {true, mesh.door_near(place, rules.use_reach)};
}

}  // namespace ghould
