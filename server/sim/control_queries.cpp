#include <algorithm>

#include "server/ai/api_points.h"
#include "server/sim/control.h"

namespace ghould {
namespace {

float degrees_of(Vec2 facing) {
  return degrees_from_yaw(yaw_from_direction(facing));
}

}  // namespace

Match::Control::Control(ghould::Match& match)
    : match_(match), random_(match.seed_, World::kFirstProjectileId) {}

std::vector<EntityId> Match::Control::all(game::Entity::Kind kind) const {
  using enum game::Entity::Kind;
  const World& world = match_.world_;
  std::vector<EntityId> ids;
  const auto add_ids = [&](const auto& entities) {
    for (const auto& entity : entities) {
      ids.push_back(entity.id);
    }
  };
  if (kind == player) {
    add_ids(world.players);
  } else if (kind == monster) {
    add_ids(match_.monsters());
  } else if (kind == thing) {
    add_ids(world.things);
  } else {
    while (ids.size() < world.nav.doors().size()) {
      ids.push_back(Doors::entity_of(static_cast<DoorId>(ids.size())));
    }
  }
  std::erase(ids, kNoEntity);
  std::ranges::sort(ids);
  return ids;
}

std::optional<game::Entity> Match::Control::find(EntityId id) const {
  using Kind = game::Entity::Kind;
  const World& world = match_.world_;
  const auto entity = [&](Kind kind, std::string type, Vec3 position, float facing, int health) {
    return game::Entity{id,     kind,  match_.name_of(id), std::move(type), point_of(position),
                        facing, health};
  };
  std::optional<game::Entity> found;
  if (match_.is_player(id)) {
    const Player& one = match_.player(id);
    found = entity(Kind::player, "player", one.place.position, degrees_from_yaw(one.input.facing),
                   one.health);
    found->holds_use = one.is_alive() && one.input.holds(Button::use);
  } else if (is_monster(id)) {
    const Monster& one = match_.monster(id);
    const Crowd::Agent body = match_.body_of(id);
    found = entity(Kind::monster, one.type->name, body.place.position, degrees_of(body.facing),
                   one.health);
    found->state = one.node().name;
  } else if (is_door(id)) {
    const auto door = static_cast<DoorId>(id - 1);
    const Door& leaf = world.nav.doors()[door];
    found = entity(Kind::door, "door", leaf.centre, degrees_of(leaf.facing), 1);
    found->state = world.doors.is_shut(door) ? "shut" : "open";
  } else if (const auto thing = world.thing_with(id); thing != world.things.end()) {
    found = entity(Kind::thing, match_.catalog().types[thing->type].name, thing->position, 0, 1);
  }
  return found;
}

std::vector<game::Marker> Match::Control::markers(std::string_view kind) {
  const auto known = marker_kind_named(kind);
  if (!known) {
    throw Error("markers: '{}' is not a kind of marker", kind);
  }
  std::vector<game::Marker> found;
  for (const Site& site : match_.stage().sites(*known)) {
    found.push_back({site.name, site.marker->type,
                     point_of(site.pick_place(match_.world_.nav, random_).position),
                     site.marker->facing});
  }
  return found;
}

game::Point Match::Control::random_point() {
  return point_of(Site().pick_place(match_.world_.nav, random_).position);
}

bool Match::Control::can_see(game::Point from, game::Point to) const {
  return match_.world_.is_clear(vector_of(from), vector_of(to));
}

std::vector<game::Point> Match::Control::path(game::Point from, game::Point to) {
  World& world = match_.world_;
  const auto start = world.nav.locate(vector_of(from));
  const auto goal = world.nav.locate(vector_of(to));
  std::vector<game::Point> corners;
  if (start && goal &&
      world.crowd.reach().connects({world.nav.room_of(*start), true}, world.nav.room_of(*goal))) {
    // Not the crowd's own router, whose work counts against the monsters' budget.
    Router router(world.nav, match_.stage().landmarks(), world.doors.states());
    std::ranges::transform(router.corners(*start, *goal), std::back_inserter(corners), point_of);
  }
  return corners;
}

}  // namespace ghould
