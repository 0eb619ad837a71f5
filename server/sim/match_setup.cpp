// How a match fills itself from its stage.

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "server/sim/match.h"

namespace ghould {

void Match::populate() {
  const NavMesh& nav = stage_->nav();
  for (const Site& site : stage_->sites(MarkerKind::patrol)) {
    const Place place = site.pick_place(nav, setup_random_);
    world_.patrol_points.push_back({place, nav.room_of(place)});
  }
  // The doors go first, because a door's id follows from its DoorId.
  for (const Site& site : stage_->sites(MarkerKind::door)) {
    new_entity(site.name);
  }
  set_up_security();
  add_inhabitants();
}

void Match::set_up_security() {
  // A camera that is marked on the floor, or nowhere, goes above the floor.
  constexpr float kMountingHeight = 2.2F;
  constexpr float kOnTheFloor = 0.5F;
  const NavMesh& nav = stage_->nav();
  for (const Site& site : stage_->sites(MarkerKind::camera)) {
    const Marker& marker = *site.marker;
    Vec3 lens = marker.at ? *marker.at : site.pick_place(nav, setup_random_).position;
    if (!marker.at || (site.place && std::abs(site.place->position.y - lens.y) < kOnTheFloor)) {
      lens = raised(lens, kMountingHeight);
    }
    security_.add(Camera{new_entity(site.name), lens, marker.facing, marker.sweep});
  }
  for (const Site& site : stage_->sites(MarkerKind::alarm)) {
    security_.add(AlarmPoint{new_entity(site.name), site.pick_place(nav, setup_random_),
                             site.marker->radius});
  }
}

void Match::add_inhabitants() {
  const NavMesh& nav = stage_->nav();
  const auto posts = [&](MarkerKind kind) {
    std::vector<Post> found;
    for (const Site& site : stage_->sites(kind)) {
      found.push_back({site.pick_place(nav, setup_random_), site.facing, site.type});
    }
    return found;
  };
  std::vector<Post> exits = posts(MarkerKind::exit);
  headquarters_->set_posts(
      std::move(exits), posts(MarkerKind::reinforcement), [this](const Post& post) {
        return add_monster({.name = fmt::format("reinforcement_{}", ++reinforcements_sent_),
                            .place = post.place,
                            .facing = post.facing,
                            .type = post.type});
      });
  for (const Site& site : stage_->sites(MarkerKind::monster)) {
    add_level_monster(site);
  }
}

void Match::reset_level() {
  const bool was_calm = alert_level() == Alert::kCalm;
  headquarters_.emplace(world_, stage_->rules(), runner_);
  if (!was_calm) {
    world_.emit(EventKind::alert, kNoEntity, Alert::kCalm, static_cast<CueId>(Cue::quiet));
  }
  runner_.new_bodies().clear();
  for (AgentId agent = 0; agent < monsters().size(); ++agent) {
    if (monsters()[agent].id != kNoEntity) {
      runner_.remove(agent);
    }
  }
  for (const Thing& thing : std::exchange(world_.things, {})) {
    world_.emit(EventKind::leave, thing.id);
  }
  world_.projectiles.clear();
  world_.hits.clear();
  security_.silence_alarms();
  for (DoorId door = 0; door < world_.nav.doors().size(); ++door) {
    if (world_.doors.is_shut(door) == world_.nav.doors()[door].starts_open) {
      world_.work_door(door, {.is_monsters = true});
    }
  }
  world_.noises.clear();
  add_inhabitants();
}

AgentId Match::add_level_monster(const Site& site) {
  const AgentId agent = add_monster(site);
  if (site.type->is_staff) {
    headquarters_->enlist(agent);
  }
  return agent;
}

AgentId Match::add_monster(const Site& site) {
  const EntityId id = new_entity(site.name);
  Monster monster{.type = &tuning_->monsters[site.type - stage_->rules().monsters.data()],
                  .id = id,
                  .random = Random(seed_, id),
                  .home_facing = site.facing,
                  .route = site.route};
  monster.home = site.pick_place(stage_->nav(), monster.random);
  const AgentId agent = agents_[id] = runner_.spawn(std::move(monster));
  trails_.begin(agent, world_.crowd[agent].place.position);
  return agent;
}

// Enough for every entity to change state and clip, to fire and to hit someone, all in one tick.
void Match::reserve_for_a_tick() {
  constexpr std::size_t kEventsForEntity = 4;
  const std::size_t entities = std::bit_ceil(names_.size());
  world_.events.reserve(entities * kEventsForEntity);
  last_events_.reserve(entities * kEventsForEntity);
  mode_.reserve(world_.players.size());
  world_.hits.reserve(entities);
  world_.noises.reserve(entities * 2);
  world_.projectiles.reserve(entities * 2);
}

EntityId Match::new_entity(std::string name) {
  do {
    last_id_ = last_id_ % (World::kFirstProjectileId - 1) + 1;
  } while (names_.contains(last_id_));  // after the ids have wrapped
  names_.emplace(last_id_, std::move(name));
  return last_id_;
}

}  // namespace ghould
