#include "tests/scenes/rooms.h"

namespace ghould {
namespace {

constexpr float kWallHeight = 3;
constexpr float kHalfWall = 0.2F;

// From `start`, one room long, in the direction `along`.
void add_wall(LevelBuilder& level, const RoomsPlan& plan, Vec2 start, Vec2 along, bool has_door,
              Random& random, std::vector<Marker>* doors) {
  const auto stretch = [&](float from, float to) {
    const Vec2 thickness = (Vec2(1) - along) * kHalfWall;
    level.box(at_height(start + along * from - thickness, 0),
              at_height(start + along * to + thickness, kWallHeight));
  };
  if (!has_door) {
    stretch(0, plan.room_size);
    return;
  }
  const float door = 1 + random.fraction() * (plan.room_size - plan.door_width - 2);
  if (doors != nullptr) {
    doors->push_back({.kind = MarkerKind::door,
                      .at = at_height(start + along * (door + plan.door_width / 2), 0),
                      .facing = along.y * 90});
  }
  stretch(0, door);
  stretch(door + plan.door_width, plan.room_size);
}

}  // namespace

LevelBuilder rooms(const RoomsPlan& plan, std::vector<Marker>* doors) {
  Random random(plan.seed);
  LevelBuilder level;
  level.floor({0, 0}, Vec2(plan.room_size * static_cast<float>(plan.rooms_per_side)));
  for (int row = 0; row < plan.rooms_per_side; ++row) {
    for (int column = 0; column < plan.rooms_per_side; ++column) {
      const Vec2 corner = Vec2(column, row) * plan.room_size;
      // Each room opens towards the origin at least once, which connects them all.
      const std::uint64_t solid_wall = row > 0 && column > 0 ? random.below(6) : 2;
      if (row > 0) {
        add_wall(level, plan, corner, {1, 0}, solid_wall != 0, random, doors);
      }
      if (column > 0) {
        add_wall(level, plan, corner, {0, 1}, solid_wall != 1, random, doors);
      }
      if (random.below(4) == 0) {
        const Vec2 centre = corner + plan.room_size / 2;
        level.box(at_height(centre - 0.5F, 0), at_height(centre + 0.5F, kWallHeight));
      }
    }
  }
  return level;
}

}  // namespace ghould
