#pragma once

#include <cstddef>
#include <vector>

#include "server/world/crowd.h"

namespace ghould {

// Finds the agents that have somewhere to go, and have stayed within half a metre for 5 s.
class StuckWatch {
 public:
  explicit StuckWatch(int looks_a_second) : stuck_after_(5 * looks_a_second) {}

  void look(const Crowd& crowd);
  std::size_t count() const { return count_; }
  // How many times any has become stuck.
  std::size_t times() const { return times_; }

 private:
  struct Track {
    Vec3 lingers_at{};
    std::uint32_t looks = 0;
  };

  std::uint32_t stuck_after_;
  std::vector<Track> tracks_;
  std::size_t count_ = 0;
  std::size_t times_ = 0;
};

}  // namespace ghould
