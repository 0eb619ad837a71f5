#include "protocol/nav/door_states.h"

#include <algorithm>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

DoorStates::DoorStates(const NavMesh& mesh) {
  for (const Door& door : mesh.doors()) {
    shut_.push_back(door.starts_open ? 0 : 1);
  }
}

void DoorStates::set_shut(DoorId door, bool shut) {
  if (door != kNoDoor) {
    shut_.resize(std::max(shut_.size(), door + std::size_t{1}));
    shut_[door] = shut ? 1 : 0;
  }
}

}  // namespace ghould
