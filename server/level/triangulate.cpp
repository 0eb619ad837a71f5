#include "server/level/triangulate.h"

#include <algorithm>

namespace ghould {
namespace {

struct FlatCorner {
  glm::dvec2 point{};
  std::uint32_t vertex = 0;
};

// Positive when the three points run counter-clockwise.
double turn(glm::dvec2 first, glm::dvec2 second, glm::dvec2 third) {
  return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

// The face as seen along the axis that it most nearly faces, running counter-clockwise.
std::vector<FlatCorner> flatten(const TriangleMesh& mesh, std::span<const std::uint32_t> face) {
  const auto offset = [&](std::uint32_t vertex) {
    return glm::dvec3(mesh.vertices[vertex]) - glm::dvec3(mesh.vertices[face[0]]);
  };
  glm::dvec3 normal{};
  for (std::size_t corner = 2; corner < face.size(); ++corner) {
    normal += glm::cross(offset(face[corner - 1]), offset(face[corner]));
  }
  const glm::dvec3 size = glm::abs(normal);
  const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
  const double mirror = normal[axis] < 0 ? -1 : 1;
  std::vector<FlatCorner> ring;
  ring.reserve(face.size());
  for (const std::uint32_t vertex : face) {
    const glm::dvec3 point = offset(vertex);
    ring.push_back({{point[(axis + 1) % 3] * mirror, point[(axis + 2) % 3]}, vertex});
  }
  return ring;
}

// Whether the triangle lies within the ring. One with no area can always be cut off.
bool is_ear(const std::vector<FlatCorner>& ring, glm::dvec2 before, glm::dvec2 tip,
            glm::dvec2 after) {
  const double area = turn(before, tip, after);
  if (area <= 0) {
    return area == 0;
  }
  return std::ranges::none_of(ring, [&](const FlatCorner& other) {
    const glm::dvec2 point = other.point;
    return turn(after, before, point) >= 0 && turn(before, tip, point) >= 0 &&
           turn(tip, after, point) >= 0 && point != before && point != tip && point != after;
  });
}

}  // namespace

void add_face(TriangleMesh& mesh, std::span<const std::uint32_t> face) {
  std::vector<FlatCorner> ring = flatten(mesh, face);
  std::size_t tip = 1;
  std::size_t refused = 0;
  while (ring.size() >= 3) {
    tip %= ring.size();
    const FlatCorner& before = ring[(tip + ring.size() - 1) % ring.size()];
    const FlatCorner& after = ring[(tip + 1) % ring.size()];
    // A face that crosses itself may run out of ears. What is left of it is cut up as it comes.
    const bool out_of_ears = refused >= ring.size();
    if (out_of_ears || is_ear(ring, before.point, ring[tip].point, after.point)) {
      mesh.triangles.push_back({before.vertex, ring[tip].vertex, after.vertex});
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
      refused = out_of_ears ? refused : 0;
    } else {
      ++tip;
      ++refused;
    }
  }
}

}  // namespace ghould
