#include <type_traits>

#include <xxhash.h>

#include "server/sim/match.h"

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

}  // namespace

std::uint64_t Match::hash() const {
  Hasher hasher;
  hasher.add(world_.now);
  std::vector<EntityState> states;
  describe(states);
  for (const EntityState& state : states) {
    hasher.add(state.id, state.position, state.facing, state.health, state.animation.start,
               state.animation.speed);
  }
  for (const Monster& monster : monsters()) {
    hasher.add(monster.state, monster.errand.since, monster.pursuit.target.life,
               monster.pursuit.lost_since.value_or(0), monster.next_touch, monster.random.state());
    for (const float weight : monster.patrol_weights) {
      hasher.add(weight);
    }
  }
  for (const Player& player : world_.players) {
    hasher.add(player.life, player.respawn_tick, player.random.state());
  }
  return hasher.value();
}

}  // namespace ghould
