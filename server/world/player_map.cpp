#include "server/world/player_map.h"

#include <functional>
#include <numeric>

namespace ghould {

void PlayerMap::draw(std::span<const Vec2> points) {
  constexpr std::size_t kStripsForSeat = 2;
  corner_ = points.empty() ? Vec2(0) : points.front();
  Vec2 far_corner = corner_;
  for (const Vec2 point : points) {
    corner_ = glm::min(corner_, point);
    far_corner = glm::max(far_corner, point);
  }
  const std::size_t strips = std::min(kMostStrips, (points.size() + 2) * kStripsForSeat);
  last_strip_ = static_cast<float>(strips - 1);
  // The first and the last strip take in all the floor beyond, so they are left empty.
  strips_in_metre_ = (last_strip_ - 1) / (far_corner - corner_ + 2.0F);
  corner_ -= 1.0F + 1.0F / strips_in_metre_;

  pages_.resize((points.size() + kSeatsOnPage - 1) / kSeatsOnPage);
  for (std::size_t seat = 0; Page & page : pages_) {
    const std::array axes{std::span(page.before_x).first(strips + 1),
                          std::span(page.before_z).first(strips + 1)};
    for (const std::span<Seats> before : axes) {
      std::ranges::fill(before, 0);
    }
    for (Seats bit = 1; bit != 0 && seat < points.size(); bit <<= 1U) {
      const glm::ivec2 strip = strip_at(points[seat++]);
      page.before_x[strip.x + 1] |= bit;
      page.before_z[strip.y + 1] |= bit;
    }
    for (const std::span<Seats> before : axes) {
      std::partial_sum(before.begin(), before.end(), before.begin(), std::bit_or{});
    }
  }
}

}  // namespace ghould
