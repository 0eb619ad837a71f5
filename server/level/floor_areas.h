#pragma once

#include <cstdint>

#include "server/level/tile_floor.h"

namespace ghould {

// Recast's area ids. Where two surfaces meet in one cell, it keeps the higher id.
constexpr std::uint8_t kLevelArea = 1;
constexpr std::uint8_t kUnevenArea = 2;  // and the next seven
constexpr std::uint8_t kFirstDoorArea = 10;

// The least Y of the unit normal of a floor.
float least_upness(const BakeSettings& settings);
// RC_NULL_AREA for a triangle that is no floor.
std::uint8_t area_of(const TriangleCorners& triangle, float least_upness);

// Recast sees only surfaces, so it finds floor inside every pillar and block that is tall enough.
void remove_buried_floor(TileFloor& floor, const TriangleIndex& geometry);

// No polygon crosses from one area id to another. This keeps level floor apart from steps and
// slopes, so that its polygons are large and exactly flat, and cuts the rest into patches small
// enough for their detail triangles to follow the ground.
void divide_into_areas(TileFloor& floor);

}  // namespace ghould
