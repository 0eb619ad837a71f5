#include "server/level/triangle_mesh.h"

#include <algorithm>

#include <glm/matrix.hpp>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "protocol/nav/detour_tiles.h"

namespace ghould {

Bounds TriangleMesh::bounds() const {
  Bounds box;
  for (const TriangleIndices& triangle : triangles) {
    box.include(corners(triangle));
  }
  return box;
}

const Part& part_holding(std::span<const Part> parts, std::size_t triangle) {
  return *std::prev(std::ranges::upper_bound(parts, triangle, {}, &Part::first_triangle));
}

void TriangleMesh::begin_part(std::string_view name, Blocks blocks) {
  constexpr std::size_t kLongestPartName = 200;
  if (parts.back().first_triangle == triangles.size()) {
    parts.pop_back();
  }
  parts.push_back({net::plain_text(name.substr(0, kLongestPartName)), blocks,
                   static_cast<std::uint32_t>(triangles.size())});
}

void TriangleMesh::add_copy(const TriangleMesh& other, const glm::dmat4& transform) {
  check_mesh_size(vertices.size() + other.vertices.size(),
                  triangles.size() + other.triangles.size());
  const auto base = static_cast<std::uint32_t>(vertices.size());
  for (const Vec3 vertex : other.vertices) {
    vertices.emplace_back(transform * glm::dvec4(vertex, 1));
  }
  // A mirror turns each triangle's front to the back.
  const bool mirrored = glm::determinant(transform) < 0;
  for (const auto& [first, second, third] : other.triangles) {
    triangles.push_back(
        {base + first, base + (mirrored ? third : second), base + (mirrored ? second : third)});
  }
}

std::span<const TriangleIndices> TriangleMesh::triangles_of(std::size_t part) const {
  const std::size_t end =
      part + 1 < parts.size() ? parts[part + 1].first_triangle : triangles.size();
  return std::span(triangles).first(end).subspan(parts[part].first_triangle);
}

TriangleMesh TriangleMesh::only(const std::function<bool(const Part&)>& wanted) const {
  if (std::ranges::all_of(parts, wanted)) {
    return *this;
  }
  constexpr std::uint32_t kNotCopied = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> copy_of(vertices.size(), kNotCopied);
  TriangleMesh kept;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (!wanted(parts[part])) {
      continue;
    }
    kept.begin_part(parts[part].name, parts[part].blocks);
    for (TriangleIndices triangle : triangles_of(part)) {
      for (std::uint32_t& corner : triangle) {
        if (copy_of[corner] == kNotCopied) {
          copy_of[corner] = static_cast<std::uint32_t>(kept.vertices.size());
          kept.vertices.push_back(vertices[corner]);
        }
        corner = copy_of[corner];
      }
      kept.triangles.push_back(triangle);
    }
  }
  return kept;
}

void check_mesh_size(std::size_t vertices, std::size_t triangles) {
  if (vertices > kMaxVertices || triangles > kMaxTriangles) {
    throw Error("the mesh is too large: the limits are {} triangles and {} vertices", kMaxTriangles,
                kMaxVertices);
  }
}

void check_mesh(const TriangleMesh& mesh) {
  if (mesh.triangles.empty()) {
    throw Error("the mesh is empty: it has no faces, or none that block anything");
  }
  check_mesh_size(mesh.vertices.size(), mesh.triangles.size());
  for (const TriangleIndices& triangle : mesh.triangles) {
    if (std::ranges::max(triangle) >= mesh.vertices.size()) {
      throw Error("a triangle names a missing vertex");
    }
  }
  if (mesh.parts.empty() || mesh.parts.front().first_triangle != 0 ||
      mesh.parts.back().first_triangle > mesh.triangles.size() ||
      !std::ranges::is_sorted(mesh.parts, {}, &Part::first_triangle) ||
      std::ranges::max_element(mesh.parts, {}, &Part::blocks)->blocks > Blocks::nothing) {
    throw Error("the mesh's parts do not match its triangles");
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
