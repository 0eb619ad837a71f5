// What a match shows of itself: its entities, and a hash of its state.

#include <algorithm>
#include <array>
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

// One call for all the fields, where Hasher makes one for each.
template <typename... Fields>
std::uint64_t hash_together(const Fields&... fields) {
  static_assert(((std::is_scalar_v<Fields> || std::is_same_v<Fields, Vec2> ||
                  std::is_same_v<Fields, Vec3>)&&...));
  std::array<std::byte, (sizeof(Fields) + ...)> bytes{};
  std::byte* end = bytes.data();
  ((end = std::ranges::copy(std::as_bytes(std::span(&fields, 1)), end).out), ...);
  return XXH3_64bits(bytes.data(), bytes.size());
}

EntityState fixture(EntityId id, FixedType type, Vec3 position, Yaw facing,
                    const Animation& animation) {
  return {id, static_cast<TypeId>(type), position, facing, 1, animation};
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
    add(fixture(Doors::entity_of(id++), FixedType::door, door.centre, door.yaw, animation));
  }
  for (const Camera& camera : security_.cameras()) {
    add(fixture(camera.id, FixedType::camera, camera.lens,
                yaw_from_direction(security_.facing_of(camera)), camera.animation));
  }
  for (const AlarmPoint& alarm : security_.alarms()) {
    add(fixture(alarm.id, FixedType::alarm, alarm.place.position, 0, alarm.animation));
  }
  for (AgentId agent = 0; agent < monsters().size(); ++agent) {
    if (const Monster& monster = monsters()[agent]; monster.id != kNoEntity) {
      const Crowd::Agent body = world_.crowd[agent];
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
                projectile.position, yaw_from_direction(plan(projectile.step)),
                {clips.fly, projectile.launched}));
  }
}

std::uint64_t Match::hash() const {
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
    const auto weights = std::as_bytes(std::span(monster.patrol_weights));
    hasher.add(XXH3_64bits(weights.data(), weights.size()));
  }
  for (const Player& player : world_.players) {
    hasher.add(player.life, player.pace, player.is_safe, player.random.state());
  }
  const std::string& shared = mode_.output().state;
  hasher.add(control_->random_state(), XXH3_64bits(shared.data(), shared.size()));
  return hasher.value();
}

std::uint32_t Match::quick_hash() const {
  const std::string& shared = mode_.output().state;
  std::uint64_t sum =
      hash_together(world_.now, alert_level(), world_.doors.version(), control_->random_state(),
                    XXH3_64bits(shared.data(), shared.size()));
  for (AgentId agent = 0; const Monster& monster : monsters()) {
    if (monster.id != kNoEntity) {
      const Crowd::Agent body = world_.crowd[agent];
      sum += hash_together(monster.id, body.place.position, body.facing, monster.health,
                           monster.state, monster.pursuit.target.life, monster.random.state());
    }
    ++agent;
  }
  for (const Player& player : world_.players) {
    sum += hash_together(player.id, player.place.position, player.health, player.random.state());
  }
  for (const Projectile& projectile : world_.projectiles) {
    sum += hash_together(projectile.id, projectile.position);
  }
  return static_cast<std::uint32_t>(sum);
}

}  // namespace ghould
