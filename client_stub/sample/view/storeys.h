#pragma once

#include <cstdint>
#include <optional>

#include "protocol/nav/nav_mesh.h"

namespace ghould::sample {

enum class Climb : std::int8_t { down = -1, up = 1 };

// Level floor of the next storey that can be walked to from `from`, as near as there is to `near`.
std::optional<Place> next_storey(const NavMesh& mesh, const Place& from, Climb climb, Vec2 near);

}  // namespace ghould::sample
