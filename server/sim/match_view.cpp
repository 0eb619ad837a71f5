// What a match shows of itself: its entities, and a hash of its state.

#include <algorithm>
#include <type_traits>

#include <xxhash.h>

#include "server/sim/control.h"

namespace ghould {
namespace {

// Takes one field at a time, because the padding in a struct holds nothing repeatable.
class Hasher {
 public:
  template <typename... Fields>
  void add(const Fields&... fields) {
    (add_one(fields), ...);
  }
  std::uint64_t value() const { return value_; }

 private:
  template <typename Field>
  void add_one(const Field& field) {
    static_assert(std::is_scalar_v<Field> || std::is_same_v<Field, Vec3>);
    value_ = XXH3_64bits_withSeed(&field, sizeof(field), value_);
  }

  std::uint64_t value_ = 0;
};

EntityState fixture(EntityId id, FixedType type, Vec3 position, Vec2 facing,
                    const Animation& animation) {
  return {id, static_cast<TypeId>(type), position, yaw_from_direction(facing), 1, animation};
}

}  // namespace

void Match::describe(std::vector<EntityState>& states) const {
  // Most come in order already, so most of these append.
  const auto add = [&](const EntityState& state) {
    const bool is_last = states.empty() || states.back().id < state.id;
    states.insert(
        is_last ? states.end() : std::ranges::upper_bound(states, state.id, {}, &EntityState::id),
        state);
  };
  const FixtureClips& clips = stage_->rules().fixture_clips;
  states.clear();
  for (DoorId id = 0; const Door& door : world_.nav.doors()) {
    const Animation animation{world_.doors.is_shut(id) ? clips.shut : clips.open,
                              world_.doors.history(id).moved_at};
    add(fixture(Doors::entity_of(id++), FixedType::door, door.centre, door.facing, animation));
  }
  for (const Camera& camera : security_.cameras()) {
    add(fixture(camera.id, FixedType::camera, camera.lens, security_.facing_of(camera),
                camera.animation));
  }
  for (const AlarmPoint& alarm : security_.alarms()) {
    add(fixture(alarm.id, FixedType::alarm, alarm.place.position, {}, alarm.animation));
  }
  for (AgentId agent = 0; agent < monsters().size(); ++agent) {
    if (const Monster& monster = monsters()[agent]; monster.id != kNoEntity) {
      const Crowd::Agent& body = world_.crowd[agent];
      add({monster.id, monster.type->id, body.place.position, yaw_from_direction(body.facing),
           monster.health, monster.animation});
    }
  }
  for (const Player& player : world_.players) {
    if (player.is_present()) {
      add({player.id, kPlayerType, player.place.position, player.input.facing, player.health,
           player.animation});
    }
  }
  for (const Thing& thing : world_.things) {
    add({thing.id, thing.type, thing.position, 0, 1, {clips.rest, thing.since}});
  }
  for (const Projectile& projectile : world_.projectiles) {
    add(fixture(projectile.id, projectile.is_decoy ? FixedType::decoy : FixedType::projectile,
                projectile.position, plan(projectile.step), {clips.fly, projectile.launched}));
  }
}

std::uint64_t Match::hash_of_state(bool with_patrol_weights) const {
  Hasher hasher;
  hasher.add(world_.now, alert_level());
  std::vector<EntityState> states;
  describe(states);
  for (const EntityState& state : states) {
    hasher.add(state.id, state.position, state.facing, state.health, state.animation.start,
               state.animation.speed);
  }
  for (const Monster& monster : monsters()) {
    hasher.add(monster.state, monster.task.since, monster.pursuit.target.life,
               monster.pursuit.lost_since.value_or(0), monster.next_touch, monster.random.state());
    for (const float weight : std::span(monster.patrol_weights)
                                  .first(with_patrol_weights ? monster.patrol_weights.size() : 0)) {
      hasher.add(weight);
    }
  }
  for (const Player& player : world_.players) {
    hasher.add(player.life, player.pace, player.is_safe, player.random.state());
  }
  const std::string& shared = mode_.output().state;
  hasher.add(control_->random_state(), XXH3_64bits(shared.data(), shared.size()));
  return hasher.value();
}

}  // namespace ghould
