#pragma once

#include <cstdint>
#include <vector>

#include "protocol/nav/convex.h"
#include "protocol/nav/floor_shape.h"

namespace ghould::sample {

// How a piece of floor shows to someone who looks down on their own storey.
enum class Layer : std::uint8_t {
  hidden,      // a storey above
  background,  // a storey below, or floor that they cannot walk to
  foreground,
};

// The navmesh as a map: where its walls are, and which floor lies over which.
// Storeys are found from overlap rather than from height, so that a hill is one storey.
class FloorPlan {
 public:
  struct Tile {
    PolygonId polygon = 0;
    Box box;
    float low = 0;
    float high = 0;
    bool covers_floor = false;
    float lowest_cover = INFINITY;  // the `low` of the nearest tile over this one
    std::vector<Wall> walls;
    Layer layer = Layer::hidden;
  };

  explicit FloorPlan(const NavMesh& mesh);

  const NavMesh& mesh() const { return mesh_; }

  // Sorts the floor into layers. The functions below answer for the latest viewer.
  void look_from(const Place& viewer);
  Layer layer(PolygonId polygon) const { return tiles_[polygon].layer; }
  // Of the floor under `point`, which may be well above it, as a camera or a decoy is.
  Layer layer_at(Vec3 point) const;
  // The tiles of one layer that touch `view`, from the lowest up.
  std::vector<const Tile*> tiles_in(const Box& view, Layer wanted) const;
  // The place that the viewer means by pointing at `point`. They can always walk there.
  Place pick(Vec2 point) const;

 private:
  // Grows a layer across each link for which joins(from, to) is true.
  template <typename Joins>
  void spread(Layer layer, Joins joins);

  const NavMesh& mesh_;
  std::vector<Tile> tiles_;  // one for each polygon; that of a passage stays hidden
  Place viewer_;
};

}  // namespace ghould::sample
