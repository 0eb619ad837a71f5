#pragma once

#include <array>
#include <span>

#include <glm/ext/vector_uint2_sized.hpp>

#include "server/level/recast.h"
#include "server/level/solid_rows.h"

namespace ghould {

struct StandingRow;

// A span is the room over one cell of one storey. This is Recast's compact field of them, with a
// table that leads from each straight to its neighbours.
class FloorSpans {
 public:
  // Finds the tops of `rows` that have headroom and are not at a ledge, on all cores, just as
  // Recast's three filters and rcBuildCompactHeightfield would. Throws Error if there are too many.
  FloorSpans(std::vector<SolidRow> rows, const BakeSettings& settings);

  rcCompactHeightfield& field() { return *field_; }
  const rcCompactHeightfield& field() const { return *field_; }
  int count() const { return field_->spanCount; }
  // Stands for a missing neighbour. It has no area, and is its own neighbour.
  int none() const { return count(); }

  glm::ivec2 cell(int span) const { return places_[span].cell; }
  int layer(int span) const { return field_->spans[span].y; }
  // Towards -X, +Z, +X and -Z, even if they are too near a wall to stand on.
  const std::array<int, 4>& neighbours(int span) const { return places_[span].neighbours; }
  std::uint8_t& area(int span) { return field_->areas[span]; }
  std::uint8_t area(int span) const { return field_->areas[span]; }

 private:
  struct Place {
    std::array<int, 4> neighbours;
    glm::u16vec2 cell;
  };

  void store_row(std::span<const StandingRow> rows, int row);

  RecastPointer<rcCompactHeightfield> field_;
  // Not a vector, since one core would have to clear it.
  std::unique_ptr<Place[]> places_;  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace ghould
