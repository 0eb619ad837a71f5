#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "server/world/lanes.h"

namespace ghould {

// Where the players stand, by seat. They are few and every monster asks, so measuring the distance
// to all of them, eight at a time, is quicker than any grid.
class PlayerMap {
 public:
  void put(std::size_t seat, Vec2 point) {
    constexpr float kNowhere = 1e15F;
    if (const std::size_t groups = (seat / kSeatsInMask + 1) * kGroupsInMask;
        points_.size() < groups) {
      points_.resize(groups, {lanes::all(kNowhere), lanes::all(kNowhere)});
    }
    points_[seat / lanes::kCount].set(seat % lanes::kCount, point);
  }

  // Visits the seats within `reach` of `centre`, in order.
  template <typename Visit>
  void for_each_near(Vec2 centre, float reach, Visit visit) const {
    for (std::size_t first = 0; first < points_.size(); first += kGroupsInMask) {
      for (std::uint32_t near = mask(first, centre, reach); near != 0; near &= near - 1) {
        visit(first * lanes::kCount + std::countr_zero(near));
      }
    }
  }

 private:
  static constexpr std::size_t kSeatsInMask = 32;
  static constexpr std::size_t kGroupsInMask = kSeatsInMask / lanes::kCount;

  std::uint32_t mask(std::size_t first_group, Vec2 centre, float reach) const;

  std::vector<lanes::Vectors> points_;
};

}  // namespace ghould
