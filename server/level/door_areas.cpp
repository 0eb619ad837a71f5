#include "server/level/door_areas.h"

#include <algorithm>
#include <limits>
#include <map>

#include "server/level/floor_areas.h"

namespace ghould {
namespace {

constexpr std::size_t kDoorAreaCount = 256 - kFirstDoorArea;

// Visits the index of each span in the door's strip, with its squared distance from the leaf.
template <typename Visit>
void for_spans_in_strip(const TileFloor& floor, const Door& door, const BakeSettings& settings,
                        Visit visit) {
  const rcCompactHeightfield& field = floor.spans.field();
  // Outlines stray by over a cell, and the two sides of a thinner strip could meet.
  const float depth = std::max(settings.agent_radius + 0.1F, 2 * field.cs);
  const float rise = 0.75F * settings.agent_height;
  const Vec3 centre = door.centre - floor.origin;
  const Vec2 reach = glm::abs(door.half_leaf()) + depth;
  const glm::ivec2 first = glm::max(glm::ivec2((plan(centre) - reach) / field.cs), 0);
  const glm::ivec2 last = glm::min(glm::ivec2((plan(centre) + reach) / field.cs), field.width - 1);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const Vec2 offset = (Vec2(column, row) + 0.5F) * field.cs - plan(centre);
      const float ahead = glm::dot(offset, door.facing);
      if (std::abs(ahead) > depth || std::abs(leftness(door.facing, offset)) > door.width / 2) {
        continue;
      }
      const rcCompactCell& cell = field.cells[row * field.width + column];
      for (int index = cell.index; index < cell.index + cell.count; ++index) {
        const float height = static_cast<float>(field.spans[index].y) * field.ch;
        if (field.areas[index] != RC_NULL_AREA && std::abs(height - centre.y) <= rise) {
          visit(index, ahead * ahead);
        }
      }
    }
  }
}

}  // namespace

DoorAreas::DoorAreas(TileFloor& floor, std::span<const Door> doors, const BakeSettings& settings)
    : doors_(doors) {
  // Where strips overlap, the nearer leaf gets the floor, so that each door keeps its own line.
  std::map<int, float> nearest_leaf;
  for (std::size_t id = 0; id < doors.size(); ++id) {
    const auto area = static_cast<std::uint8_t>(kFirstDoorArea + marked_.size() % kDoorAreaCount);
    bool marked = false;
    for_spans_in_strip(floor, doors[id], settings, [&](int span, float distance) {
      if (const auto [entry, is_new] = nearest_leaf.emplace(span, distance);
          is_new || distance < entry->second) {
        entry->second = distance;
        floor.spans.area(span) = area;
        marked = true;
      }
    });
    if (marked) {
      marked_.push_back(static_cast<DoorId>(id));
    }
  }
}

DoorId DoorAreas::door_of(std::uint8_t area, Vec3 corner) const {
  DoorId nearest = kNoDoor;
  if (area < kFirstDoorArea) {
    return nearest;
  }
  float least = std::numeric_limits<float>::infinity();
  for (std::size_t turn = area - kFirstDoorArea; turn < marked_.size(); turn += kDoorAreaCount) {
    const Door& door = doors_[marked_[turn]];
    const float rise = corner.y - door.centre.y;
    if (const float squared = door.distance_squared_to_leaf(plan(corner)) + rise * rise;
        squared < least) {
      least = squared;
      nearest = marked_[turn];
    }
  }
  return nearest;
}

}  // namespace ghould
