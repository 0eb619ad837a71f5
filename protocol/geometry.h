#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace ghould {

// Right-handed, Y up, metres.
using Vec3 = glm::vec3;
// A point or direction on the ground plan: its x and y are the world's X and Z.
using Vec2 = glm::vec2;
// A turn about Y in 65,536 steps: 0 looks along +Z, a quarter turn along +X.
using Yaw = std::uint16_t;

inline Vec2 plan(Vec3 point) {
  return {point.x, point.z};
}

inline Vec3 at_height(Vec2 point, float height) {
  return {point.x, height, point.y};
}

inline Vec3 raised(Vec3 point, float rise) {
  return {point.x, point.y + rise, point.z};
}

template <typename Vector>
float length_squared(Vector vector) {
  return glm::dot(vector, vector);
}

// Positive when `other` points to the left of `direction`, seen from above.
inline float leftness(Vec2 direction, Vec2 other) {
  return direction.y * other.x - direction.x * other.y;
}

inline bool is_finite(Vec3 point) {
  return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

// How far from `start` (0) to `end` (1) the segment comes nearest to `point`.
inline float nearest_fraction(Vec2 start, Vec2 end, Vec2 point) {
  const Vec2 along = end - start;
  const float span = length_squared(along);
  return span > 0 ? glm::clamp(glm::dot(point - start, along) / span, 0.0F, 1.0F) : 0.0F;
}

inline float distance_squared_to_segment(Vec2 start, Vec2 end, Vec2 point) {
  return length_squared(start - point + (end - start) * nearest_fraction(start, end, point));
}

// Of the line through these points.
double length_of(std::span<const Vec3> points);

// These two give the same bits on every machine, so the simulation may use them.
Vec2 direction_from_degrees(float degrees);
Vec2 direction_from_yaw(Yaw yaw);
// As does this one. The zero vector gives 0.
Yaw yaw_from_direction(Vec2 direction);

inline float degrees_from_yaw(Yaw yaw) {
  return static_cast<float>(yaw) * (360.0F / 65536.0F);
}

}  // namespace ghould
