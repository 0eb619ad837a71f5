#pragma once

#include <cstdint>
#include <vector>

#include "protocol/entity.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould {

// The doors of a match. Walking, routing, sight and sound all read this one state.
class Doors {
 public:
  struct History {
    Tick moved_at = 0;
    bool left_open_by_player = false;
  };

  explicit Doors(const NavMesh& mesh) : states_(mesh), history_(mesh.doors().size()) {}

  static EntityId entity_of(DoorId door) { return EntityId{door} + 1; }

  const DoorStates& states() const { return states_; }
  bool is_shut(DoorId door) const { return states_.is_shut(door); }
  const History& history(DoorId door) const { return history_[door]; }
  // Changes whenever any door does.
  std::uint32_t version() const { return version_; }

  void toggle(DoorId door, const History& history) {
    states_.set_shut(door, !is_shut(door));
    history_[door] = history;
    ++version_;
  }
  void note_discovered(DoorId door) { history_[door].left_open_by_player = false; }

 private:
  DoorStates states_;
  std::vector<History> history_;
  std::uint32_t version_ = 0;
};

}  // namespace ghould
