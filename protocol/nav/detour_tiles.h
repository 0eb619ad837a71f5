#pragma once

#include <cstdint>
#include <memory>
#include <span>

class dtNavMesh;

namespace ghould {

// No point of a level lies further than this from the origin along any axis. Floats are 2 mm apart
// out there.
constexpr float kMaxCoordinate = 20'000;
// Detour's tile linking compares every border edge with every polygon next door.
constexpr std::size_t kMaxTilePolygons = 8192;
constexpr std::size_t kMaxDoors = 20'000;
constexpr float kLargestDoor = 100;
constexpr std::size_t kMaxPassages = 20'000;
constexpr float kSlowestPassage = 0.1F;
constexpr float kFastestPassage = 100;

// Checks every index and number in a nav_mesh.fbs buffer, then builds Detour's tiles from it.
// Throws Error.
std::shared_ptr<const dtNavMesh> build_detour_tiles(std::span<const std::uint8_t> bytes);

}  // namespace ghould
