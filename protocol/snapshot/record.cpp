#include "protocol/snapshot/record.h"

#include <algorithm>
#include <cstdlib>

namespace ghould::net {
namespace {

constexpr std::int32_t kFurthest = 4'000'000;  // 40 km, twice as far as a level may reach
constexpr std::int32_t kLargestShort = 0xFFFF;
constexpr int kYawPerStep = 256;
constexpr int kFacingSteps = 256;
constexpr float kClipSpeedSteps = 1000;
constexpr int kVelocityBits = 4;

std::int32_t steps(float value, double steps_per_unit, std::int32_t low, std::int32_t high) {
  // Doubles, because 5 km out a float has no bits left for the rounding. Adding before truncating
  // is several times faster than std::lround.
  const double above_low = std::clamp<double>(value * steps_per_unit, low, high) - low;
  return static_cast<std::int32_t>(above_low + 0.5) + low;  // NOLINT(bugprone-incorrect-roundings)
}

std::int32_t centimetres(float length) {
  return steps(length, Record::kStepsPerMetre, -kFurthest, kFurthest);
}

}  // namespace

Record Record::of(const EntityState& state) {
  return {
      state.id,
      state.type,
      {centimetres(state.position.x), centimetres(state.position.y), centimetres(state.position.z),
       (state.facing + kYawPerStep / 2) / kYawPerStep % kFacingSteps, state.health,
       state.animation.clip, static_cast<std::int32_t>(state.animation.start),
       steps(state.animation.speed, kClipSpeedSteps, 0, kLargestShort)}};
}

EntityState Record::state() const {
  return {id,
          type,
          Vec3(fields[x], fields[y], fields[z]) / kStepsPerMetre,
          static_cast<Yaw>(fields[facing] * kYawPerStep),
          static_cast<std::uint16_t>(fields[health]),
          {static_cast<ClipId>(fields[clip]), static_cast<Tick>(fields[clip_start]),
           static_cast<float>(fields[clip_speed]) / kClipSpeedSteps}};
}

bool Record::is_in_range() const {
  const auto within = [this](std::initializer_list<Field> some, int low, int high) {
    return std::ranges::all_of(
        some, [&](Field field) { return fields[field] >= low && fields[field] <= high; });
  };
  return within({x, y, z}, -kFurthest, kFurthest) && within({facing}, 0, kFacingSteps - 1) &&
         within({health, clip, clip_speed}, 0, kLargestShort);
}

Record::Fields Track::predict(int ticks) const {
  constexpr int kHalf = 1 << (kVelocityBits - 1);
  Record::Fields fields = record.fields;
  for (std::size_t axis = 0; axis < velocity.size(); ++axis) {
    fields[axis] += (velocity[axis] * ticks + kHalf) >> kVelocityBits;
  }
  return fields;
}

void Track::follow(const Track& earlier, int ticks) {
  constexpr int kJump = 300;  // centimetres a tick; any faster is a respawn, and will not go on
  for (std::size_t axis = 0; axis < velocity.size(); ++axis) {
    const int moved = record.fields[axis] - earlier.record.fields[axis];
    velocity[axis] = std::abs(moved) > kJump * ticks ? 0 : moved * (1 << kVelocityBits) / ticks;
  }
}

}  // namespace ghould::net
