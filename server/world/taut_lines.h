#pragma once

#include <cstdint>
#include <vector>

#include "protocol/nav/surface.h"

namespace ghould {

// A point that is in line with `along` may round to either side of it. It counts as to the left
// only by more than about a millimetre.
inline bool is_left_of(Vec2 along, Vec2 other) {
  return leftness(along, other) > (std::abs(along.x) + std::abs(along.y)) * 0.001F;
}

inline bool is_right_of(Vec2 along, Vec2 other) {
  return is_left_of(-along, other);
}

// A tree of shortest lines from one root through chains of links. Each bend points to the one
// before it, so any number of chains can share their beginnings.
class TautLines {
 public:
  using BendId = std::uint32_t;

  // The lines to the two ends of a chain's last link, and the bend at which they part.
  struct Funnel {
    BendId left = 0;
    BendId right = 0;
    BendId apex = 0;
  };

  void reserve(std::size_t bends) { bends_.reserve(bends); }

  // Returns the funnel of a chain with no links.
  Funnel restart(Vec2 root) {
    bends_.assign(1, {root});
    return {};
  }

  // Adds the next link to a chain.
  Funnel extend(const Funnel& funnel, const Link& link) {
    Funnel next = funnel;
    if (link.left != bends_[funnel.left].point) {
      const Tangent tangent = tangent_to(funnel, link.left);
      next.left = add(tangent.bend, link.left);
      next.apex = tangent.side == Side::right ? tangent.bend : next.apex;
    }
    if (link.right != bends_[funnel.right].point) {
      const Tangent tangent = tangent_to(funnel, link.right);
      next.right = add(tangent.bend, link.right);
      next.apex = tangent.side == Side::left && tangent.bend > next.apex ? tangent.bend : next.apex;
    }
    return next;
  }

  float distance_to(BendId bend) const { return bends_[bend].distance; }
  // For a point on or beyond the last link.
  float distance_to(const Funnel& funnel, Vec2 point) const {
    const Bend& last = bends_[tangent_to(funnel, point).bend];
    return last.distance + glm::distance(last.point, point);
  }

  // For taking back the bends of a link that led nowhere new.
  std::size_t size() const { return bends_.size(); }
  void shrink_to(std::size_t size) { bends_.resize(size); }

 private:
  struct Bend {
    Vec2 point{};
    Vec2 arriving{};  // from the bend before
    float distance = 0;
    BendId before = 0;
  };

  struct Tangent {
    BendId bend = 0;
    Side side = Side::left;
  };

  // The last bend of the shortest line to `point`. Ids rise along a line, so it cannot pass the
  // apex.
  Tangent tangent_to(const Funnel& funnel, Vec2 point) const {
    for (BendId id = funnel.left; id > funnel.apex; id = bends_[id].before) {
      if (is_left_of(bends_[id].arriving, point - bends_[id].point)) {
        return {id, Side::left};
      }
    }
    for (BendId id = funnel.right; id > funnel.apex; id = bends_[id].before) {
      if (is_right_of(bends_[id].arriving, point - bends_[id].point)) {
        return {id, Side::right};
      }
    }
    return {funnel.apex};
  }

  BendId add(BendId before, Vec2 point) {
    const Vec2 arriving = point - bends_[before].point;
    const float distance = bends_[before].distance + glm::length(arriving);
    bends_.emplace_back() = {point, arriving, distance, before};  // push_back stalls on its copy
    return static_cast<BendId>(bends_.size() - 1);
  }

  std::vector<Bend> bends_;
};

}  // namespace ghould
