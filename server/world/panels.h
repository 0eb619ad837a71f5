#pragma once

#include <cstdint>
#include <vector>

#include "protocol/nav/door_states.h"
#include "server/level/triangle_mesh.h"

namespace ghould {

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
