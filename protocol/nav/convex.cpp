#include "protocol/nav/convex.h"

namespace ghould {

Convex::Convex(const Polygon& polygon) {
  for (std::size_t corner = 0; corner < polygon.corner_count; ++corner) {
    add(plan(polygon.corners[corner]));
  }
}

float Convex::area() const {
  float twice = 0;
  for (std::size_t corner = 2; corner < count_; ++corner) {
    twice += leftness(corners_[corner - 1] - corners_[0], corners_[corner] - corners_[0]);
  }
  return twice / 2;
}

Box Convex::box() const {
  Box box{corners_[0], corners_[0]};
  for (const Vec2 corner : corners()) {
    box = {glm::min(box.low, corner), glm::max(box.high, corner)};
  }
  return box;
}

Convex Convex::clipped(Vec2 origin, Vec2 outward, float limit) const {
  Convex kept;
  for (std::size_t corner = 0; corner < count_; ++corner) {
    const Vec2 start = corners_[corner];
    const Vec2 end = corners_[(corner + 1) % count_];
    const float start_beyond = glm::dot(start - origin, outward) - limit;
    const float end_beyond = glm::dot(end - origin, outward) - limit;
    if (start_beyond <= 0) {
      kept.add(start);
    }
    if (start_beyond * end_beyond < 0) {
      kept.add(start + (end - start) * (start_beyond / (start_beyond - end_beyond)));
    }
  }
  return kept;
}

Convex Convex::within(const Outline& outline) const {
  Convex kept = *this;
  for (std::size_t edge = 0; edge < kMaxCorners; ++edge) {
    kept = kept.clipped(outline.origin, outline.outward(edge), outline.offset[edge]);
  }
  return kept;
}

Convex Convex::between_heights(const Facet& facet, float low, float high) const {
  return clipped(facet.outline.origin, facet.slope, high - facet.origin_height)
      .clipped(facet.outline.origin, -facet.slope, facet.origin_height - low);
}

void Convex::add(Vec2 corner) {
  // Rounding can make a cut along an edge cross it more than twice.
  if (count_ < corners_.size()) {
    corners_[count_++] = corner;
  }
}

}  // namespace ghould
