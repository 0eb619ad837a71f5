#include "server/replication/lookout.h"

#include "protocol/nav/surface_walk.h"

namespace ghould {
namespace {

// A third of a second of sprinting.
constexpr float kPlayerMargin = 1.8F;
// How far one that stands still could come out, with its width, before it is next judged.
constexpr float kStandingMargin = 1;
// A moving one is looked for at these times ahead. They are close enough not to step over a
// doorway.
constexpr std::array kSecondsAhead{0.15F, 0.3F, 0.45F};

}  // namespace

// A crouching player may stand up at any time, so the eye is always a standing one.
Lookout::Lookout(const Match& match, const Player& player)
    : world_(match.world()),
      rules_(match.rules()),
      player_(player),
      eye_(raised(player.place.position, rules_.player.standing_height)) {}

// They pass through shut doors, which the player may be about to open.
void Lookout::find_side_eyes() {
  auto& eyes = side_eyes_.emplace();
  const Vec2 from = plan(player_.footing.position);
  for (std::size_t side = 0; side < eyes.size(); ++side) {
    const Vec2 heading = direction_from_yaw(static_cast<Yaw>(side * 65'536 / eyes.size()));
    const Walk walk =
        slide(world_.nav, player_.footing.polygon, from, from + heading * kPlayerMargin);
    eyes[side] =
        raised(world_.nav.place_in(walk.polygon, walk.end).position, rules_.player.standing_height);
  }
}

// The ray stops a little short, or a door or a camera would be hidden by its own wall.
bool Lookout::sees(Vec3 eye, Vec3 point) const {
  constexpr float kShort = 0.15F;
  const float distance = std::max(glm::distance(eye, point), kShort);
  return world_.is_clear(eye, glm::mix(point, eye, kShort / distance));
}

// A wall would stop it from getting there, but a door might not.
bool Lookout::sees_after_moving(Vec3 eye, Vec3 from, Vec3 to) const {
  return sees(eye, to) && world_.rays.is_clear(from, to, {});
}

bool Lookout::could_see(const Scene::Item& item, float margin) {
  constexpr float kAnkles = 0.2F;
  const bool is_someone = item.role == Role::monster || item.role == Role::bystander;
  const bool stands_on_floor = is_someone || item.role == Role::door || item.role == Role::alarm;
  const float height = is_someone ? rules_.catalog.types[item.record.type].height : 1.5F;
  const Vec3 top = raised(item.position, stands_on_floor ? height : 0);
  if (sees(eye_, top) || (is_someone && sees(eye_, raised(item.position, kAnkles)))) {
    return true;
  }

  const Vec3 velocity = item.step * (static_cast<float>(rules_.movement.tick_rate) * margin);
  const bool moves = item.step != Vec3(0);
  if (moves && std::ranges::any_of(kSecondsAhead, [&](float seconds) {
        return sees_after_moving(eye_, top, top + velocity * seconds);
      })) {
    return true;
  }
  if (const Vec2 line = plan(top - eye_); is_someone && line != Vec2(0)) {
    const Vec3 aside = Vec3(line.y, 0, -line.x) * (kStandingMargin * margin / glm::length(line));
    if (sees_after_moving(eye_, top, top + aside) || sees_after_moving(eye_, top, top - aside)) {
      return true;
    }
  }

  if (!side_eyes_) {
    find_side_eyes();
  }
  return std::ranges::any_of(*side_eyes_, [&](Vec3 eye) {
    return sees(eye, top) ||
           (moves && sees_after_moving(eye, top, top + velocity * kSecondsAhead[1]));
  });
}

bool Lookout::could_hear(Vec3 source, float range) {
  if (glm::distance(source, position()) >= range) {
    return false;
  }
  const auto floor = world_.nav.locate(source);
  if (floor && sound_ == nullptr) {
    sound_ = &RouteSearch::scratch(world_.nav);
    sound_->spread_from(player_.footing, {&world_.doors.states(), rules_.noise.lost_in_shut_door});
  }
  return floor && sound_->distance_from(*floor, range);
}

}  // namespace ghould
