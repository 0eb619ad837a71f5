#include "server/world/sheaf.h"

#include "server/world/lanes.h"

namespace ghould {
namespace {

constexpr auto kBitOfLine = [] {
  std::array<Sheaf::Lines, Sheaf::kMostLines> bits{};
  for (std::size_t line = 0; line < bits.size(); ++line) {
    bits[line] = Sheaf::Lines{1} << line;
  }
  return bits;
}();

}  // namespace

GHOULD_WIDE_VECTORS void Sheaf::shorten(float metres) {
  const std::size_t end = lanes();
#pragma omp simd simdlen(8)
  for (std::size_t line = 0; line < end; ++line) {
    const float x = to_[0][line] - from_[0][line];
    const float y = to_[1][line] - from_[1][line];
    const float z = to_[2][line] - from_[2][line];
    const float length = std::sqrt(x * x + y * y + z * z);
    const float cut = metres / (length > metres ? length : metres);
    to_[0][line] -= x * cut;
    to_[1][line] -= y * cut;
    to_[2][line] -= z * cut;
  }
}

GHOULD_WIDE_VECTORS Sheaf::Lines Sheaf::lines_through(const Panel& panel) const {
  const std::size_t end = lanes();
  Lines through = 0;
#pragma omp simd simdlen(8) reduction(| : through)
  for (std::size_t line = 0; line < end; ++line) {
    const float x = from_[0][line] - panel.corner.x;
    const float y = from_[1][line] - panel.corner.y;
    const float z = from_[2][line] - panel.corner.z;
    const float dx = to_[0][line] - from_[0][line];
    const float dy = to_[1][line] - from_[1][line];
    const float dz = to_[2][line] - from_[2][line];
    const auto dot = [](const Vec3& axis, float a, float b, float c) {
      return axis.x * a + axis.y * b + axis.z * c;
    };
    const float share = -dot(panel.normal, x, y, z) / dot(panel.normal, dx, dy, dz);
    const float u = dot(panel.to_u, x + dx * share, y + dy * share, z + dz * share);
    const float v = dot(panel.to_v, x + dx * share, y + dy * share, z + dz * share);
    const bool hits =
        share > 0 && share < 1 && u >= 0 && u <= 1 && v >= 0 && v <= 1 && u + v <= panel.most_sum;
    through |= kBitOfLine[line] * static_cast<Lines>(hits);
  }
  return through & all();
}

}  // namespace ghould
