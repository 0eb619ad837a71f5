#pragma once

#include <array>
#include <span>

#include "protocol/nav/surface.h"

namespace ghould {

struct Box {
  Vec2 low{};
  Vec2 high{};

  bool touches(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  bool contains(Vec2 point) const { return touches({point, point}); }
};

// A convex piece of a navmesh polygon, on the ground plan.
class Convex {
 public:
  explicit Convex(const Polygon& polygon);

  std::span<const Vec2> corners() const { return std::span(corners_).first(count_); }
  float area() const;
  Box box() const;

  // The part whose points have dot(point - origin, outward) <= limit.
  Convex clipped(Vec2 origin, Vec2 outward, float limit) const;
  Convex within(const Outline& outline) const;
  // The part where `facet` is from `low` to `high`.
  Convex between_heights(const Facet& facet, float low, float high) const;

 private:
  Convex() = default;
  void add(Vec2 corner);

  // Each cut adds at most one corner: an outline's edges, and two heights.
  std::array<Vec2, 2 * kMaxCorners + 2> corners_{};
  std::size_t count_ = 0;
};

}  // namespace ghould
