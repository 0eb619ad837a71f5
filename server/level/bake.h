#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/level/bake_settings.h"
#include "server/level/blame.h"
#include "server/level/marker.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// All the doors or links that one step of a bake refused. Its own message is that of the first.
struct MisfitsError : MarkerError {
  struct Misfit {
    Marker marker;
    std::string message;
  };

  explicit MisfitsError(std::vector<Misfit> all)
      : MarkerError("{}", all.front().message), misfits(std::move(all)) {}

  std::vector<Misfit> misfits;
};

// Finds the walkable floor, on all cores, and returns it as a nav_mesh.fbs buffer. The bytes do not
// depend on the number of cores. Throws Error if there is no floor, or the level is past a limit,
// and MisfitsError for a door or link that does not fit. `tile_done` is called from any thread,
// with how many there are in all.
std::vector<std::uint8_t> bake_nav_mesh(const TriangleMesh& whole, const BakeSettings& settings,
                                        std::span<const Marker> markers = {},
                                        const std::function<void(int tiles)>& tile_done = {});

// The same for the larger body of `settings`, with the doors of `players`, which was baked from the
// same level. Doors and links that it does not fit are left out. Throws Error.
NavMesh::Bytes bake_larger_size(const TriangleMesh& whole, const BakeSettings& settings,
                                std::span<const Marker> markers, const NavMesh& players,
                                const std::function<void(int tiles)>& tile_done);

// The width that an opening needs, wherever it falls among the cells.
inline float narrowest_opening(const BakeSettings& settings) {
  return 2 * (settings.agent_radius + settings.cell_size);
}

}  // namespace ghould
