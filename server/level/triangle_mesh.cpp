#include "server/level/triangle_mesh.h"

#include <algorithm>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"

namespace ghould {

Bounds TriangleMesh::bounds() const {
  Bounds box;
  for (const TriangleIndices& triangle : triangles) {
    box.include(corners(triangle));
  }
  return box;
}

void check_mesh_size(std::size_t vertices, std::size_t triangles) {
  if (vertices > kMaxVertices || triangles > kMaxTriangles) {
    throw Error("the mesh is too large: the limits are {} triangles and {} vertices", kMaxTriangles,
                kMaxVertices);
  }
}

void check_mesh(const TriangleMesh& mesh) {
  if (mesh.triangles.empty()) {
    throw Error("the mesh is empty: it has no faces");
  }
  check_mesh_size(mesh.vertices.size(), mesh.triangles.size());
  for (const TriangleIndices& triangle : mesh.triangles) {
    if (std::ranges::max(triangle) >= mesh.vertices.size()) {
      throw Error("a triangle names a missing vertex");
    }
  }
  for (const Vec3 vertex : mesh.vertices) {
    if (!is_finite(vertex)) {
      throw Error("a vertex is not a finite number");
    }
    if (glm::any(glm::greaterThan(glm::abs(vertex), Vec3(kMaxCoordinate)))) {
      throw Error("a vertex lies at ({:g}, {:g}, {:g}), past the limit of {:g} m from zero. {}",
                  vertex.x, vertex.y, vertex.z, kMaxCoordinate, kUnitsHint);
    }
  }
}

}  // namespace ghould
