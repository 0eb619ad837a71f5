#pragma once

#include <cstdint>
#include <span>

#include "server/level/triangle_mesh.h"

namespace ghould {

// Adds the triangles that cover a face of three or more of the mesh's vertices, and face its way.
// The face may be concave, and may reach a hole by an edge that it runs along twice.
void add_face(TriangleMesh& mesh, std::span<const std::uint32_t> face);

}  // namespace ghould
