#include "server/replication/lookout.h"

#include "protocol/nav/surface_walk.h"
#include "server/world/route_search.h"

namespace ghould {
namespace {

// A third of a second of sprinting.
constexpr float kPlayerMargin = 1.8F;
// How far one that stands still could come out, with its width, before it is next judged.
constexpr float kStandingMargin = 1;
// A moving one is looked for at these times ahead. They are close enough not to step over a
// doorway.
constexpr std::array kSecondsAhead{0.15F, 0.3F, 0.45F};
// If both keep their course, it is looked for on each tick up to the middle one of those times, so
// that even a glimpse through a narrow gap is foreseen.
constexpr std::array kSecondsOfAGlimpse{0.167F, 0.2F, 0.233F, 0.267F, kSecondsAhead[1]};

}  // namespace

// A crouching player may stand up at any time, so the eye is always a standing one.
Lookout::Lookout(const Match& match, const Player& player, Sightlines& scratch)
    : landmarks_(match.stage().landmarks()),
      world_(match.world()),
      rules_(match.rules()),
      player_(player),
      eye_(raised(player.place.position, rules_.player.standing_height)),
      lines_(scratch) {}

// They pass through shut doors, which the player may be about to open. A run that meets a wall goes
// on along it, but that is dear, and for a moving player it nearly always ends on the way that they
// are going or have come.
void Lookout::find_side_eyes() {
  constexpr float kSine = 0.866F;
  constexpr std::array<Vec2, 6> kTurns{
      {{1, 0}, {0.5F, kSine}, {-0.5F, kSine}, {-1, 0}, {-0.5F, -kSine}, {0.5F, -kSine}}};
  const Vec2 from = plan(player_.footing.position);
  const Vec2 step = plan(player_.last_step);
  const float stride = glm::length(step);
  const Vec2 ahead = stride > 0 ? step * (kPlayerMargin / stride) : Vec2(0, kPlayerMargin);
  margins_a_second_ = stride * static_cast<float>(rules_.movement.tick_rate) / kPlayerMargin;
  std::ranges::transform(kTurns, side_eyes_.emplace().begin(), [&](Vec2 turn) {
    const Vec2 to = from + ahead * turn.x + Vec2(ahead.y, -ahead.x) * turn.y;
    const auto run = stride > 0 && turn.y != 0 ? walk_straight : slide;
    const Walk walk = run(world_.nav, player_.footing.polygon, from, to, {});
    return raised(world_.nav.place_in(walk.polygon, walk.end).position,
                  rules_.player.standing_height);
  });
}

// If the player keeps their course, but no further than the margin.
Vec3 Lookout::eye_after(float seconds) const {
  return glm::mix(eye_, side_eyes_->front(), std::min(1.0F, seconds * margins_a_second_));
}

bool Lookout::could_see(const Scene::Item& item, float margin, Cover& cover) {
  prefetch(cover);
  const bool has_body = item.role == Role::monster || item.role == Role::bystander;
  const bool stands_on_floor = has_body || item.role == Role::door || item.role == Role::alarm;
  const float height = has_body ? rules_.catalog.types[item.record.type].height : 1.5F;
  const Vec3 top = raised(item.position, stands_on_floor ? height : 0);
  if (!side_eyes_) {
    find_side_eyes();
  }
  lines_.clear();
  lines_.add_sight(eye_, top);
  add_side_sights(top);
  if (has_body) {
    add_body_sights(item.position, top, margin);
  }
  if (has_body || item.step != Vec3(0)) {
    add_sights_ahead(top, item.step * static_cast<float>(rules_.movement.tick_rate), margin);
  }
  if (item.polygon && world_.nav.polygon(*item.polygon).is_passage()) {
    lines_.drop_moves();  // a vent leads through a wall
  }
  // Or a door or a camera would be hidden by its own wall.
  constexpr float kShort = 0.15F;
  lines_.shorten(kShort);
  return lines_.is_any_clear(world_, cover);
}

Sheaf::Lines Lookout::add_side_sights(Vec3 point) {
  Sheaf::Lines added = 0;
  for (const Vec3 eye : *side_eyes_) {
    added |= lines_.add_sight(eye, point);
  }
  return added;
}

void Lookout::add_body_sights(Vec3 feet, Vec3 top, float margin) {
  constexpr float kAnkles = 0.2F;
  lines_.add_sight(eye_, raised(feet, kAnkles));
  if (const Vec2 line = plan(top - eye_); line != Vec2(0)) {
    const Vec3 aside = Vec3(line.y, 0, -line.x) * (kStandingMargin * margin / glm::length(line));
    for (const Vec3 point : {top + aside, top - aside}) {
      const Sheaf::Lines from_here = lines_.add_sight(eye_, point);
      lines_.add_move(top, point,
                      from_here | lines_.add_sight(eye_after(kSecondsAhead[1] * margin), point));
    }
  }
}

void Lookout::add_sights_ahead(Vec3 top, Vec3 velocity, float margin) {
  const auto point_after = [&](float seconds) { return top + velocity * (seconds * margin); };
  Sheaf::Lines likeliest = 0;
  for (const float seconds : kSecondsOfAGlimpse) {
    likeliest |= lines_.add_sight(eye_after(seconds * margin), point_after(seconds));
  }
  if (velocity == Vec3(0)) {
    return;
  }
  for (const float seconds : kSecondsAhead) {
    const Vec3 point = point_after(seconds);
    const Sheaf::Lines direct = lines_.add_sight(eye_, point);
    const bool is_middle = seconds == kSecondsOfAGlimpse.back();
    lines_.add_move(top, point, is_middle ? direct | likeliest | add_side_sights(point) : direct);
  }
}

bool Lookout::could_hear(const Scene::Item& item, float range) const {
  if (length_squared(item.position - player_.place.position) >= range * range) {
    return false;
  }
  const NavMesh& nav = world_.nav;
  const auto floor =
      item.polygon ? nav.for_size(kPlayerSize, nav.footing({item.position, *item.polygon}), {})
                   : nav.locate(item.position);
  if (!floor) {
    return false;
  }
  RouteSearch& sound = RouteSearch::scratch(nav);
  sound.aim(player_.footing, *floor, landmarks_,
            {&world_.doors.states(), rules_.noise.lost_in_shut_door});
  return sound.distance_from(*floor, range).has_value();
}

}  // namespace ghould
