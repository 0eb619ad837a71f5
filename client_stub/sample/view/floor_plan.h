#pragma once

#include <cstdint>
#include <vector>

#include "client_stub/sample/view/convex.h"
#include "protocol/nav/nav_mesh.h"

namespace ghould::sample {

// How a piece of floor shows to someone who looks down on their own storey.
enum class Layer : std::uint8_t {
  hidden,      // a storey above
  background,  // a covered storey below, or floor that they cannot walk to
  foreground,
};

// The navmesh as a map: where its walls are, and which floor lies over which.
// Storeys are found from overlap rather than from height, so that a hill is one storey.
class FloorPlan {
 public:
  struct Wall {
    Vec3 start{};
    Vec3 end{};
  };
  struct Tile {
    PolygonId polygon = 0;
    Box box;
    float low = 0;
    float high = 0;
    bool covers_floor = false;
    float lowest_cover = INFINITY;  // the `low` of the nearest tile over this one
    std::vector<Wall> walls;
  };

  explicit FloorPlan(const NavMesh& mesh);

  const NavMesh& mesh() const { return mesh_; }
  Layer layer(PolygonId polygon, const Place& viewer) const;
  // The tiles of one layer that touch `view`, from the lowest up.
  std::vector<const Tile*> tiles_in(const Box& view, Layer wanted, const Place& viewer) const;
  // The place that a viewer means by pointing at `point`. They can always walk there.
  Place pick(Vec2 point, const Place& viewer) const;

 private:
  void find_covers();

  const NavMesh& mesh_;
  std::vector<Tile> tiles_;  // one for each polygon
};

}  // namespace ghould::sample
