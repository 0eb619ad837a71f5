#pragma once

#include <cstdint>
#include <span>

#include "server/level/triangle_mesh.h"

namespace ghould {

// The triangles of a Draco stream, whose positions are the attribute with this id. Throws Error.
TriangleMesh read_draco(std::span<const std::uint8_t> stream, std::uint32_t position_id);

}  // namespace ghould
