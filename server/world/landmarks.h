#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

// The walking distance from a few far-flung places to every link. By the triangle inequality these
// bound the distance between any two places, walls included, which is what keeps a search narrow.
// Memory grows only in step with the mesh.
class Landmarks {
 public:
  static constexpr std::size_t kCount = 32;
  using Distances = std::array<std::int16_t, kCount>;

  // How far one place is from each landmark.
  struct Bounds {
    Distances at_least;
    Distances at_most;
  };

  // Each costs a search of the whole mesh, so for a single route it is quickest to have none.
  explicit Landmarks(const NavMesh& mesh, std::size_t count = kCount);

  Bounds bounds_at(const NavMesh& mesh, const Place& place) const;

  // No walk from the middle of `link` to the place is shorter than this.
  float least_distance(LinkId link, const Bounds& place) const {
    const Distances& from = distances_[link];
    std::int16_t least = 0;
    for (std::size_t landmark = 0; landmark < kCount; ++landmark) {
      const auto further = static_cast<std::int16_t>(from[landmark] - place.at_most[landmark]);
      const auto nearer = static_cast<std::int16_t>(place.at_least[landmark] - from[landmark]);
      least = std::max(least, std::max(further, nearer));
    }
    return static_cast<float>(least) * kUnit;
  }

 private:
  static constexpr float kUnit = 0.25F;  // metres

  static std::int16_t in_units(float metres);

  std::vector<Distances> distances_;
};

}  // namespace ghould
