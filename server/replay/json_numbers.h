#pragma once

#include <array>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include "protocol/geometry.h"

namespace ghould {

// Without the noise digits that widening a float adds.
inline double rounded(double value, int decimals = 4) {
  const double scale = std::pow(10, decimals);
  return std::round(value * scale) / scale + 0.0;  // adding zero clears the sign of -0
}

inline std::array<double, 3> json_of(Vec3 point) {
  return {rounded(point.x), rounded(point.y), rounded(point.z)};
}

inline std::string text_of(Vec3 point) {
  return fmt::format("[{:g}, {:g}, {:g}]", rounded(point.x, 1), rounded(point.y, 1),
                     rounded(point.z, 1));
}

}  // namespace ghould
