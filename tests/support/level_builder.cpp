#include "tests/support/level_builder.h"

#include <utility>

#include <fmt/core.h>

namespace ghould {
namespace {

std::array<Vec2, 4> rectangle(Vec2 low, Vec2 high) {
  return {low, Vec2(low.x, high.y), high, Vec2(high.x, low.y)};
}

// The first two corners are at `start`.
std::array<Vec2, 4> strip(Vec2 start, Vec2 end, float width) {
  const Vec2 ahead = glm::normalize(end - start);
  const Vec2 left = Vec2(ahead.y, -ahead.x) * (width / 2);
  return {start + left, start - left, end - left, end + left};
}

}  // namespace

LevelBuilder& LevelBuilder::floor(Vec2 low, Vec2 high, float height) {
  const auto [first, second, third, fourth] = rectangle(low, high);
  return quad(at_height(first, height), at_height(second, height), at_height(third, height),
              at_height(fourth, height));
}

LevelBuilder& LevelBuilder::box(Vec3 low, Vec3 high) {
  return prism(rectangle(plan(low), plan(high)), low.y, high.y);
}

LevelBuilder& LevelBuilder::ramp(Vec3 foot, Vec3 head, float width) {
  const auto [first, second, third, fourth] = strip(plan(foot), plan(head), width);
  return quad(at_height(first, foot.y), at_height(second, foot.y), at_height(third, head.y),
              at_height(fourth, head.y));
}

LevelBuilder& LevelBuilder::stairs(Vec3 foot, Vec3 head, float width, int steps) {
  const auto after = [&](int step) {
    return glm::mix(foot, head, static_cast<float>(step) / static_cast<float>(steps));
  };
  for (int step = 0; step < steps; ++step) {
    prism(strip(plan(after(step)), plan(after(step + 1)), width), foot.y, after(step + 1).y);
  }
  return *this;
}

LevelBuilder& LevelBuilder::quad(Vec3 first, Vec3 second, Vec3 third, Vec3 fourth) {
  const auto base = static_cast<std::uint32_t>(mesh_.vertices.size());
  mesh_.vertices.insert(mesh_.vertices.end(), {first, second, third, fourth});
  mesh_.triangles.push_back({base, base + 1, base + 2});
  mesh_.triangles.push_back({base, base + 2, base + 3});
  return *this;
}

LevelBuilder& LevelBuilder::prism(const std::array<Vec2, 4>& corners, float bottom, float top) {
  const auto low = [&](std::size_t corner) { return at_height(corners[corner % 4], bottom); };
  const auto high = [&](std::size_t corner) { return at_height(corners[corner % 4], top); };
  for (std::size_t side = 0; side < 4; ++side) {
    quad(low(side), low(side + 1), high(side + 1), high(side));
  }
  return quad(high(0), high(1), high(2), high(3)).quad(low(3), low(2), low(1), low(0));
}

LevelBuilder& LevelBuilder::turn(float degrees) {
  for (Vec3& vertex : mesh_.vertices) {
    vertex = turned(vertex, degrees);
  }
  return *this;
}

LevelBuilder& LevelBuilder::move(Vec3 offset) {
  for (Vec3& vertex : mesh_.vertices) {
    vertex += offset;
  }
  return *this;
}

std::string LevelBuilder::obj() const {
  std::string text;
  for (const Vec3 vertex : mesh_.vertices) {
    text += fmt::format("v {} {} {}\n", vertex.x, vertex.y, vertex.z);
  }
  for (const auto& [first, second, third] : mesh_.triangles) {
    text += fmt::format("f {} {} {}\n", first + 1, second + 1, third + 1);
  }
  return text;
}

Level LevelBuilder::bake(const BakeSettings& settings, std::vector<Marker> markers) const {
  return bake_level("built", mesh_, settings, std::move(markers));
}

Vec3 turned(Vec3 point, float degrees) {
  const Vec2 ahead = direction_from_degrees(degrees);
  return at_height(ahead * point.z + Vec2(ahead.y, -ahead.x) * point.x, point.y);
}

}  // namespace ghould
