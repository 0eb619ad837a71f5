#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "protocol/geometry.h"

namespace ghould {

// The steps of a batch of agents, with one array for each quantity so that they are worked out
// several at a time. Agents do not affect each other here, so the vector width changes no result.
struct SteeringBatch {
  static constexpr std::size_t kCapacity = 128;

  using Numbers = std::array<float, kCapacity>;
  using Flags = std::array<std::int32_t, kCapacity>;

  struct Vectors {
    Vec2 operator[](std::size_t index) const { return {x[index], z[index]}; }
    void set(std::size_t index, Vec2 vector) {
      x[index] = vector.x;
      z[index] = vector.y;
    }

    Numbers x;
    Numbers z;
  };

  // Fills the results for the first `count` agents.
  void solve();

  std::size_t count = 0;
  Vectors to_corner;
  Vectors corner_to_beacon;
  Numbers keep_distance;  // from the beacon; hugely negative for an agent that follows none
  Numbers stride;
  Vectors push;
  Flags closing_in;  // nothing but other agents lies between it and its beacon

  // The results.
  Vectors heading;  // zero on the very corner
  Vectors step;
  Numbers corner_distance;
  Numbers advance;  // how far it wants to go; negative when a player has come too close
};

}  // namespace ghould
