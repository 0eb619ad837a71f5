#pragma once

#include <span>

#include "protocol/geometry.h"

// A view from above has no up and down to point at, so these choose the direction to aim along.
namespace ghould::sample {

struct AimTarget {
  Vec3 chest{};
  float radius = 0;
  bool hidden = false;  // on a storey that is not drawn
};

// Towards `pointer`, tilted to the target that lies along that line, or else level. Of several, it
// takes one that is drawn, and then the nearest to the pointer.
Vec3 shot_aim(Vec3 eye, Vec2 pointer, std::span<const AimTarget> targets);

// The flatter throw that lands on `goal`, or the longest if that is too far.
Vec3 toss_aim(Vec3 eye, Vec3 goal, float speed);

}  // namespace ghould::sample
