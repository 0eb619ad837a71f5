#pragma once

#include <set>
#include <vector>

#include "protocol/nav/convex.h"
#include "protocol/nav/floor_shape.h"

namespace ghould {

struct Storey {
  float starts_at = -INFINITY;  // the middles of its polygons are at least this high
  // Of the floor that is in play.
  float lowest = INFINITY;
  float highest = -INFINITY;
  // Each from the lowest up.
  std::vector<PolygonId> floor;
  std::vector<PolygonId> spare_floor;  // not in play, as the top of a crate is
  std::vector<Wall> walls;             // round `floor`
};

// The players' floor, cut at as few heights as leave none of it lying over any other. So a hill is
// one storey, and each storey can be drawn from above.
class StoreyMap {
 public:
  // Only the islands `in_play` make storeys. Other floor is left out where it would hide them.
  StoreyMap(const NavMesh& mesh, const std::set<IslandId>& in_play);

  // From the lowest up. There is at least one.
  const std::vector<Storey>& storeys() const { return storeys_; }
  // Of all the floor that is shown.
  const Box& box() const { return box_; }
  // The index of the storey for something that stands or hangs at `point`.
  std::size_t storey_at(Vec3 point) const;

 private:
  std::size_t storey_of(PolygonId polygon) const;
  std::size_t storey_at_height(float height) const;
  void cut(std::vector<Overlap> overlaps);
  void add(PolygonId polygon, bool is_in_play);

  const NavMesh& mesh_;
  std::vector<Storey> storeys_{1};
  Box box_{Vec2(INFINITY), Vec2(-INFINITY)};
};

}  // namespace ghould
