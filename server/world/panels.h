#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "protocol/nav/door_states.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

// A few line segments, laid out to be tested together.
class Sheaf {
 public:
  static constexpr std::size_t kMostLines = 32;
  using Lines = std::uint32_t;  // a bit for each, in the order of adding

  // Returns its bit.
  Lines add(Vec3 from, Vec3 to) {
    for (int axis = 0; axis < 3; ++axis) {
      from_[axis][count_] = from[axis];
      to_[axis][count_] = to[axis];
    }
    return Lines{1} << count_++;
  }
  Vec3 from(std::size_t line) const { return {from_[0][line], from_[1][line], from_[2][line]}; }
  Vec3 to(std::size_t line) const { return {to_[0][line], to_[1][line], to_[2][line]}; }
  Lines all() const { return static_cast<Lines>((std::uint64_t{1} << count_) - 1); }

  void clear() { count_ = 0; }
  // Takes this many metres off the end of each line so far.
  void shorten(float metres);
  Lines lines_through(const struct Panel& panel) const;

 private:
  using Coordinates = std::array<std::array<float, kMostLines>, 3>;

  std::size_t lanes() const { return (count_ + 7) / 8 * 8; }

  alignas(32) Coordinates from_{};
  alignas(32) Coordinates to_{};
  std::size_t count_ = 0;
};

// A triangle or a parallelogram that stops sight. Whoever remembers which panels hid something can
// try those before searching the whole level. The default one stops nothing.
struct alignas(64) Panel {
  Vec3 corner{};
  // Their dot products with an offset from the corner give the shares of the way along its two
  // sides, and the height over the plane.
  Vec3 to_u{};
  Vec3 to_v{};
  Vec3 normal{};
  float most_sum = 0;  // of u and v: 1 in a triangle and 2 in a parallelogram
  DoorId door = kNoDoor;
};

using PanelId = std::uint32_t;
constexpr PanelId kNoPanel = 0;

// The large faces of a level.
class Panels {
 public:
  // Returns the panel of each triangle, which is kNoPanel for a small one.
  // With `are_doors`, each two triangles are the leaf of the next door.
  std::vector<PanelId> add(const TriangleMesh& mesh, bool are_doors);

  const Panel& operator[](PanelId id) const { return panels_[id]; }

 private:
  std::vector<Panel> panels_{Panel{}};
};

}  // namespace ghould
