#pragma once

#include <vector>

#include "protocol/nav/nav_mesh.h"

// What a map of the floor is drawn from.

namespace ghould {

struct Wall {
  Vec3 start{};
  Vec3 end{};
};

// The stretches of a polygon's outline that no link opens.
std::vector<Wall> walls_of(const NavMesh& mesh, PolygonId polygon);

struct Overlap {
  PolygonId under = 0;
  PolygonId over = 0;
};

// Each pair of the players' polygons in which one lies over the other.
std::vector<Overlap> find_overlaps(const NavMesh& mesh);

}  // namespace ghould
