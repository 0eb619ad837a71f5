#pragma once

#include <glm/mat4x4.hpp>

#include "server/level/marker.h"
#include "server/level/mesh_frame.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// Gives a marker the place and facing of a node, whose transform is in the mesh's frame.
void pose_marker(Marker& marker, const glm::dmat4& node, bool is_camera, const MeshFrame& frame);

// Stands a door where its leaf is, in the mesh's frame. The leaf also gives it a width unless it
// has one, and a height unless it has other than the default.
void fit_marker_to_leaf(Marker& door, TriangleMesh leaf, const MeshFrame& frame);

}  // namespace ghould
