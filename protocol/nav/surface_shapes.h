#pragma once

#include <span>
#include <vector>

#include "protocol/nav/surface.h"

struct dtMeshTile;

namespace ghould {

// These give `polygon` the corners and outline of the tile's polygon `index`, and add its facets.
void shape_floor(const dtNavMesh& detour, const dtMeshTile& tile, int index, Polygon& polygon,
                 std::vector<Facet>& facets);
void shape_passage(const dtMeshTile& tile, int index, Polygon& polygon, std::vector<Facet>& facets);

// Counts the edges of one of the polygon's facets and finds its walls, given the polygon's links.
void mark_edges(const Polygon& polygon, std::span<const Link> links, Facet& facet);

}  // namespace ghould
