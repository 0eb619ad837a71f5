#include "server/level/marker_pose.h"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace ghould {
namespace {

// To a hundredth, which takes out the noise of a stored rotation.
float degrees_towards(glm::dvec3 direction) {
  constexpr double kSteps = 100;
  const double steps = std::round(glm::degrees(std::atan2(direction.x, direction.z)) * kSteps);
  return static_cast<float>(std::fmod(steps + 360 * kSteps, 360 * kSteps) / kSteps);
}

// From 0 for straight up or down, to 1.
double levelness(glm::dvec3 direction) {
  return std::hypot(direction.x, direction.z) / glm::length(direction);
}

}  // namespace

void pose_marker(Marker& marker, const glm::dmat4& node, bool is_camera, const MeshFrame& frame) {
  constexpr double kHalfTipped = 0.71;
  constexpr double kAlmostPlumb = 0.01;
  marker.at = frame.to_level(node[3]);
  const glm::dmat3 axes = frame.turn() * glm::dmat3(node);
  if (is_camera) {
    marker.facing = degrees_towards(levelness(axes[2]) > kAlmostPlumb ? -axes[2] : axes[1]);
    return;
  }
  const glm::dmat3 upright_axes = axes * glm::transpose(frame.turn());
  // Blender draws an empty's arrow along its up axis, so people tip it over to aim it.
  const glm::dvec3 top = upright_axes[1];
  marker.facing = degrees_towards(levelness(top) > kHalfTipped ? top : upright_axes[2]);
}

void fit_marker_to_leaf(Marker& door, TriangleMesh leaf, const MeshFrame& frame) {
  for (Vec3& vertex : leaf.vertices) {
    vertex = frame.to_level(vertex);
  }
  // Its broad side gives the way through, even if its rotation is baked into its vertices.
  const auto upright_area = [&](const TriangleIndices& triangle) {
    return glm::length(plan(area_normal(leaf.corners(triangle))));
  };
  const auto broadest = std::ranges::max_element(leaf.triangles, {}, upright_area);
  if (broadest == leaf.triangles.end() || !(upright_area(*broadest) > 0) ||
      !std::isfinite(upright_area(*broadest) + door.facing)) {
    return;
  }
  Vec2 through = glm::normalize(plan(area_normal(leaf.corners(*broadest))));
  through *= glm::dot(through, direction_from_degrees(door.facing)) < 0 ? -1.0F : 1.0F;
  const Vec2 across{through.y, -through.x};
  for (Vec3& vertex : leaf.vertices) {
    vertex = {glm::dot(plan(vertex), across), vertex.y, glm::dot(plan(vertex), through)};
  }
  const Bounds box = leaf.bounds();
  const Vec3 middle = (box.low + box.high) / 2.0F;
  door.at = at_height(across * middle.x + through * middle.z, box.low.y);
  door.facing = degrees_towards(at_height(through, 0));
  door.width = door.width.value_or(box.size().x);
  door.height = door.height == kDefaultDoorHeight ? box.size().y : door.height;
}

}  // namespace ghould
