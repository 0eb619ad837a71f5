#include "protocol/geometry.h"

#include <algorithm>
#include <numbers>

// The C library's trigonometry differs between versions and CPUs, so these sum the series.

namespace ghould {
namespace {

constexpr double kPi = std::numbers::pi;

// For angles of at most 45 degrees.
Vec2 sine_and_cosine(double radians) {
  double sine = 1;
  double cosine = 1;
  for (int power = 10; power > 0; power -= 2) {
    sine = 1 - sine * (radians * radians / (power * (power + 1)));
    cosine = 1 - cosine * (radians * radians / (power * (power - 1)));
  }
  return {sine * radians, cosine};
}

// For ratios from 0 to 1. Measuring from 45 degrees keeps the series short.
double arctangent(double ratio) {
  const bool steep = ratio > std::numbers::sqrt2 - 1;
  const double tangent = steep ? (ratio - 1) / (ratio + 1) : ratio;
  const double square = tangent * tangent;
  const double series =
      1 - square * (1.0 / 3 - square * (1.0 / 5 - square * (1.0 / 7 - square * (1.0 / 9))));
  return tangent * series + (steep ? kPi / 4 : 0);
}

}  // namespace

double length_of(std::span<const Vec3> points) {
  double total = 0;
  for (std::size_t point = 1; point < points.size(); ++point) {
    total += glm::distance(points[point - 1], points[point]);
  }
  return total;
}

Vec2 direction_from_degrees(float degrees) {
  const double within_turn = std::fmod(double{degrees}, 360.0);
  const double quarters = std::round(within_turn / 90);
  const Vec2 rest = sine_and_cosine((within_turn - quarters * 90) * (kPi / 180));
  switch ((static_cast<int>(quarters) + 4) % 4) {
    case 0:
      return rest;
    case 1:
      return {rest.y, -rest.x};
    case 2:
      return -rest;
    default:
      return {-rest.y, rest.x};
  }
}

Vec2 direction_from_yaw(Yaw yaw) {
  return direction_from_degrees(degrees_from_yaw(yaw));
}

Yaw yaw_from_direction(Vec2 direction) {
  const double across = std::abs(direction.x);
  const double ahead = std::abs(direction.y);
  if (across == 0 && ahead == 0) {
    return 0;
  }
  double radians = arctangent(std::min(across, ahead) / std::max(across, ahead));
  radians = across > ahead ? kPi / 2 - radians : radians;
  radians = direction.y < 0 ? kPi - radians : radians;
  radians = direction.x < 0 ? 2 * kPi - radians : radians;
  return static_cast<Yaw>(std::lround(radians * (32768 / kPi)));
}

}  // namespace ghould
