#pragma once

#include <cstdint>
#include <limits>
#include <tuple>
#include <vector>

#include "client_stub/brain/knowledge.h"

namespace ghould::brain {

// Which hostile monsters a bot may attack. It never attacks a bystander.
enum class Mercy : std::uint8_t {
  none,
  half,  // it spares every other id, so that all bots spare the same, whichever they know of
};

// A client has no level geometry, so a line counts as clear if one could walk along it. That misses
// a shot over a pit or low cover, and takes one into the brow of a hill.
bool is_in_sight(const Knowledge& known, Vec3 target);

// Picks the monster that a bot goes for. It looks round five times a second.
class Lookout {
 public:
  struct Habits {
    float range = 0;
    float patience = 0;  // seconds without hurting its quarry before it looks away for a while
  };

  Lookout(Habits habits, Mercy mercy) : habits_(habits), mercy_(mercy) {}

  // Call it each tick. Gives the nearest monster that it may attack along a clear line, or null.
  const EntityState* watch(const Knowledge& known);
  // These are about living monsters that it may attack, in sight or not.
  bool any_left() const { return any_left_; }
  bool any_in_range() const { return !fair_game_.empty(); }
  // The nearest living hostile monster that it knows of and spares, or kNoEntity.
  EntityId nearest_spared() const { return nearest_spared_.id; }

 private:
  struct Candidate {
    float distance_squared = std::numeric_limits<float>::max();
    EntityId id = kNoEntity;

    bool operator<(const Candidate& other) const {
      return std::tie(distance_squared, id) < std::tie(other.distance_squared, other.id);
    }
  };
  struct Body {
    Vec2 centre{};
    float radius = 0;
  };

  void survey(const Knowledge& known);
  EntityId choose(const Knowledge& known);
  bool endangers_others(Vec2 from, Vec2 to) const;

  Habits habits_;
  Mercy mercy_;
  std::vector<Candidate> fair_game_;
  std::vector<Body> spared_;
  Candidate nearest_spared_;
  bool any_left_ = false;
  EntityId quarry_ = kNoEntity;
  std::uint16_t quarry_health_ = 0;
  int ticks_in_vain_ = 0;
  int ticks_to_next_look_ = 0;
};

}  // namespace ghould::brain
