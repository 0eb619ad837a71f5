#pragma once

#include <array>
#include <cstddef>

#include <ghould/monster.h>

// What moth.toml needs and ghould lacks.
namespace vigil {

namespace game = ghould::game;

// A state: it goes round and round its home, and is done once it has made a lap.
class Circle final : public game::State {
 public:
  explicit Circle(const game::Settings& settings)
      : radius_(static_cast<float>(settings.number("radius", 0.5, 50))),
        speed_(static_cast<float>(settings.number("speed", 0.1, 20))) {}

  bool tick(game::Monster& monster) const override {
    // Not std::sin, whose last digit may differ from one machine to the next.
    constexpr std::array<game::Point, 6> kRing{{{1, 0, 0},
                                                {0.5F, 0, 0.866F},
                                                {-0.5F, 0, 0.866F},
                                                {-1, 0, 0},
                                                {-0.5F, 0, -0.866F},
                                                {0.5F, 0, -0.866F}}};
    // One Circle serves every moth, so each keeps its own count.
    float& legs = monster.memory()[0];
    if (legs == 0 || monster.is_standing()) {
      const game::Point home = monster.home();
      const game::Point spoke = kRing[static_cast<std::size_t>(legs++) % kRing.size()];
      monster.go_to({home.x + spoke.x * radius_, home.y, home.z + spoke.z * radius_}, speed_);
    }
    return legs > kRing.size();
  }

 private:
  float radius_;
  float speed_;
};

// A condition: it is more than this many metres from its home.
class Strayed final : public game::Condition {
 public:
  explicit Strayed(const game::Settings& edge) : metres_(edge.number("strayed", 0, 1000)) {}

  bool holds(const game::Monster& monster) const override {
    return distance(monster.position(), monster.home()) > metres_;
  }

 private:
  double metres_;
};

}  // namespace vigil
