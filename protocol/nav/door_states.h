#pragma once

#include <cstdint>
#include <vector>

#include "protocol/nav/surface.h"

namespace ghould {

class NavMesh;

// Which doors of a level are shut.
class DoorStates {
 public:
  // All open.
  DoorStates() = default;
  // As the level starts.
  explicit DoorStates(const NavMesh& mesh);

  // False for kNoDoor.
  bool is_shut(DoorId door) const { return door < shut_.size() && shut_[door] != 0; }
  // Does nothing for kNoDoor.
  void set_shut(DoorId door, bool shut);

 private:
  std::vector<std::uint8_t> shut_;
};

}  // namespace ghould
