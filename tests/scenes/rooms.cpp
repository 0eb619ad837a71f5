#include "tests/scenes/rooms.h"

namespace ghould {
namespace {

constexpr float kWallHeight = 3;
constexpr float kHalfWall = 0.2F;
constexpr float kStoreyHeight = 4;

class RoomsBuilder {
 public:
  RoomsBuilder(const RoomsPlan& plan, std::vector<Marker>* doors)
      : plan_(plan), doors_(doors), random_(plan.seed) {}

  LevelBuilder build() {
    if (plan_.hill_height > 0) {
      add_hills();
    } else {
      level_.floor({0, 0}, Vec2(side()));
    }
    for (int storey = 0; storey < plan_.storeys; ++storey) {
      floor_ = static_cast<float>(storey) * kStoreyHeight;
      for (int row = 0; row < plan_.rooms_per_side; ++row) {
        for (int column = 0; column < plan_.rooms_per_side; ++column) {
          add_room(column, row);
        }
      }
    }
    return level_;
  }

 private:
  float side() const { return plan_.room_size * static_cast<float>(plan_.rooms_per_side); }

  // Waves of about 50 m, with smaller ones on them, in squares of 1.5 m.
  void add_hills() {
    constexpr float kSquare = 1.5F;
    const auto ground = [&](int column, int row) {
      const Vec2 point = Vec2(column, row) * kSquare;
      const auto wave = [](float degrees) { return direction_from_degrees(degrees).x; };
      const float swell = wave(point.x * 7) * wave(point.y * 8);
      const float ripple = wave(point.x * 23 + point.y * 31);
      return at_height(point, (0.9F * swell + 0.1F * ripple) * plan_.hill_height);
    };
    const auto squares = static_cast<int>(side() / kSquare);
    for (int x = 0; x < squares; ++x) {
      for (int z = 0; z < squares; ++z) {
        level_.quad(ground(x, z), ground(x, z + 1), ground(x + 1, z + 1), ground(x + 1, z));
      }
    }
  }

  void add_room(int column, int row) {
    const Vec2 corner = Vec2(column, row) * plan_.room_size;
    if (floor_ > 0) {
      add_upper_floor(corner, column % 3 == 1 && row % 3 == 1);
    }
    // Each room opens towards the origin at least once, which connects them all.
    const std::uint64_t solid_wall = row > 0 && column > 0 ? random_.below(6) : 2;
    if (row > 0) {
      add_wall(corner, {1, 0}, solid_wall != 0);
    }
    if (column > 0) {
      add_wall(corner, {0, 1}, solid_wall != 1);
    }
    if (random_.below(4) == 0) {
      const Vec2 centre = corner + plan_.room_size / 2;
      add_block(centre - 0.5F, centre + 0.5F);
    }
  }

  void add_upper_floor(Vec2 low, bool has_ramp) {
    const Vec2 high = low + plan_.room_size;
    if (!has_ramp) {
      level_.floor(low, high, floor_);
      return;
    }
    const Vec2 well_low = low + Vec2(2.5F, 3);
    const Vec2 well_high = low + Vec2(5.5F, 11);
    const float middle = (well_low.x + well_high.x) / 2;
    level_.floor(low, {well_low.x, high.y}, floor_)
        .floor({well_high.x, low.y}, high, floor_)
        .floor({well_low.x, low.y}, {well_high.x, well_low.y}, floor_)
        .floor({well_low.x, well_high.y}, {well_high.x, high.y}, floor_)
        .ramp({middle, floor_ - kStoreyHeight, well_low.y}, {middle, floor_, well_high.y},
              well_high.x - well_low.x);
  }

  // From `start`, one room long, in the direction `along`.
  void add_wall(Vec2 start, Vec2 along, bool has_door) {
    const auto stretch = [&](float from, float to) {
      const Vec2 thickness = (Vec2(1) - along) * kHalfWall;
      add_block(start + along * from - thickness, start + along * to + thickness);
    };
    if (!has_door) {
      stretch(0, plan_.room_size);
      return;
    }
    const float door = 1 + random_.fraction() * (plan_.room_size - plan_.door_width - 2);
    if (doors_ != nullptr) {
      doors_->push_back({.kind = MarkerKind::door,
                         .at = at_height(start + along * (door + plan_.door_width / 2), floor_),
                         .facing = along.y * 90});
    }
    stretch(0, door);
    stretch(door + plan_.door_width, plan_.room_size);
  }

  void add_block(Vec2 low, Vec2 high) {
    level_.box(at_height(low, floor_ - plan_.hill_height),
               at_height(high, floor_ + plan_.hill_height + kWallHeight));
  }

  const RoomsPlan& plan_;
  std::vector<Marker>* doors_;
  Random random_;
  LevelBuilder level_;
  float floor_ = 0;  // the height of the storey that is being built
};

}  // namespace

LevelBuilder rooms(const RoomsPlan& plan, std::vector<Marker>* doors) {
  return RoomsBuilder(plan, doors).build();
}

}  // namespace ghould
