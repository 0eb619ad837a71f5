#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

// Where the players stand, by seat. Every monster asks, and mostly nobody is near, so it is made to
// say so in a few steps with no branch: the floor is cut into strips along each axis, and a bit for
// each seat tells on which side of each cut the player is.
class PlayerMap {
 public:
  // Makes room, so that drawing as many points never allocates.
  void reserve(std::size_t seats) { pages_.reserve(seats / kSeatsOnPage + 1); }
  void draw(std::span<const Vec2> points);

  // Visits the seats within `reach` of `centre` in order, and some beyond it.
  template <typename Visit>
  void for_each_near(Vec2 centre, float reach, Visit visit) const {
    const glm::ivec2 low = strip_at(centre - reach);
    const glm::ivec2 high = strip_at(centre + reach) + 1;
    for (std::size_t first_seat = 0; const Page& page : pages_) {
      Seats near = (page.before_x[high.x] ^ page.before_x[low.x]) &
                   (page.before_z[high.y] ^ page.before_z[low.y]);
      for (; near != 0; near &= near - 1) {
        visit(first_seat + std::countr_zero(near));
      }
      first_seat += kSeatsOnPage;
    }
  }

 private:
  using Seats = std::uint64_t;

  static constexpr std::size_t kSeatsOnPage = 64;
  static constexpr std::size_t kMostStrips = 128;

  // For each strip, those who are in the strips before it.
  struct Page {
    std::array<Seats, kMostStrips + 1> before_x;
    std::array<Seats, kMostStrips + 1> before_z;
  };

  [[gnu::always_inline]] glm::ivec2 strip_at(Vec2 point) const {
    const Vec2 strip = (point - corner_) * strips_in_metre_;
    return {std::min(std::max(strip.x, 0.0F), last_strip_),
            std::min(std::max(strip.y, 0.0F), last_strip_)};
  }

  Vec2 corner_{};
  Vec2 strips_in_metre_{};
  float last_strip_ = 0;
  std::vector<Page> pages_;
};

}  // namespace ghould
