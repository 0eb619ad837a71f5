#include "server/world/player_map.h"

namespace ghould {

GHOULD_WIDE_VECTORS std::uint32_t PlayerMap::mask(std::size_t first_group, Vec2 centre,
                                                  float reach) const {
  constexpr float kRounding = 0.01F;
  lanes::Integers near{};
  for (std::size_t group = 0; group < kGroupsInMask; ++group) {
    const lanes::Vectors& points = points_[first_group + group];
    const lanes::Vectors offset{points.x - centre.x, points.z - centre.y};
    const lanes::Truths is_near = dot(offset, offset) <= (reach + kRounding) * (reach + kRounding);
    near |= is_near & (lanes::kBits << static_cast<int>(group * lanes::kCount));
  }
  return lanes::any_bits(near);
}

}  // namespace ghould
