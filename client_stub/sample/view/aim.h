#pragma once

#include <cstdint>
#include <span>

#include "protocol/geometry.h"

// A view from above has no up and down to point at, so these choose an Input's pitch.
namespace ghould::sample {

struct AimTarget {
  Vec3 chest{};
  float radius = 0;
  bool hidden = false;  // on a storey that is not drawn
};

// At the target that lies along the line through `pointer`, or else level. Of several, it takes
// one that is drawn, and then the nearest to the pointer.
std::int16_t shot_pitch(Vec3 eye, Vec2 pointer, std::span<const AimTarget> targets);

// The flatter throw that lands on `goal`, or the longest if that is too far.
std::int16_t toss_pitch(Vec3 eye, Vec3 goal, float speed);

}  // namespace ghould::sample
