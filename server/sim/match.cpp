#include "server/sim/match.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ghould {

Match::Match(std::shared_ptr<const Stage> stage, std::uint64_t seed)
    : stage_(std::move(stage)),
      seed_(seed),
      world_(stage_->nav(), stage_->landmarks(), stage_->rays()),
      players_(world_, *stage_),
      runner_(world_, stage_->rules()) {
  populate();
  reserve_for_a_tick();
}

void Match::populate() {
  const NavMesh& nav = stage_->nav();
  const std::vector<Site>& points = stage_->patrol_points();
  Random random(seed_, kNoEntity);
  for (const Site& site : points) {
    const Place place = site.pick_place(nav, random);
    world_.patrol_points.push_back({place, nav.island_of(place)});
  }
  for (const Site& site : stage_->monsters()) {
    const EntityId id = new_entity(site.name);
    const auto route = std::ranges::equal_range(points, site.route, {}, &Site::route);
    Monster monster{.type = site.type,
                    .id = id,
                    .random = Random(seed_, id),
                    .home_facing = site.facing,
                    .route = {static_cast<std::uint32_t>(route.begin() - points.begin()),
                              static_cast<std::uint32_t>(route.size())}};
    monster.home = site.pick_place(nav, monster.random);
    agents_.emplace(id, static_cast<AgentId>(monsters().size()));
    runner_.spawn(std::move(monster));
  }
}

// Enough for every entity to change state and clip, and to hit someone, all in one tick.
void Match::reserve_for_a_tick() {
  constexpr std::size_t kEventsForEntity = 4;
  const std::size_t entities = std::bit_ceil(names_.size());
  world_.events.reserve(entities * kEventsForEntity);
  last_events_.reserve(entities * kEventsForEntity);
  world_.hits.reserve(entities);
}

EntityId Match::new_entity(std::string name) {
  do {
    ++last_id_;
  } while (last_id_ == kNoEntity || names_.contains(last_id_));  // after the ids have wrapped
  names_.emplace(last_id_, std::move(name));
  return last_id_;
}

EntityId Match::add_player(std::string name) {
  const EntityId id = new_entity(std::move(name));
  players_.add(id, Random(seed_, id));
  reserve_for_a_tick();
  return id;
}

void Match::remove_player(EntityId player) {
  players_.remove(player);
}

void Match::kill(EntityId entity) {
  if (players_.has(entity)) {
    players_.kill(players_[entity], kNoEntity);
  } else if (const auto agent = agents_.find(entity); agent != agents_.end()) {
    runner_.kill(agent->second);
  }
}

void Match::step() {
  ++world_.now;
  players_.move();
  runner_.think();
  for (const AgentId arrived : world_.crowd.step(world_.now)) {
    runner_.wake(arrived);
  }
  players_.take_hits();

  for (const Event& event : last_events_) {
    if (event.kind == EventKind::leave) {
      names_.erase(event.subject);
      agents_.erase(event.subject);
    }
  }
  last_events_.clear();
  std::swap(last_events_, world_.events);
}

void Match::describe(std::vector<EntityState>& states) const {
  states.clear();
  for (AgentId agent = 0; agent < monsters().size(); ++agent) {
    if (const Monster& monster = monsters()[agent]; monster.id != kNoEntity) {
      const Crowd::Agent& body = world_.crowd[agent];
      states.push_back({monster.id, monster.type->id, body.place.position,
                        yaw_from_direction(body.facing), monster.health, monster.animation});
    }
  }
  // Monsters are in order already; seats are not, because they are filled again.
  for (const Player& player : world_.players) {
    if (player.is_present()) {
      states.insert(std::ranges::upper_bound(states, player.id, {}, &EntityState::id),
                    {player.id, kPlayerType, player.place.position, player.facing, player.health,
                     player.animation});
    }
  }
}

}  // namespace ghould
