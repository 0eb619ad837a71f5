#include "client_stub/c/engine_frame.h"

#include <algorithm>
#include <cmath>

#include "protocol/error.h"

namespace ghould::client {
namespace {

// Divides by the length, or by `least` if that is more.
// In doubles, where the square of no float overflows or vanishes.
Vec3 over_length(Vec3 vector, double least) {
  const glm::dvec3 precise(vector);
  return precise / std::max(glm::length(precise), least);
}

}  // namespace

EngineFrame::EngineFrame(std::int32_t frame) : frame_(frame) {
  if (frame < GHOULD_FRAME_GLTF || frame > GHOULD_FRAME_UNREAL) {
    throw Error("{} is not a GhouldFrame", frame);
  }
}

// Each swap is its own inverse, so this serves both ways.
Vec3 EngineFrame::swap_axes(Vec3 vector) const {
  switch (frame_) {
    case GHOULD_FRAME_UNITY:
      return {-vector.x, vector.y, vector.z};
    case GHOULD_FRAME_UNREAL:
      return {vector.x, vector.z, vector.y};
    default:
      return vector;
  }
}

GhouldVector EngineFrame::direction(Vec3 ours) const {
  const Vec3 theirs = swap_axes(ours);
  return {theirs.x, theirs.y, theirs.z};
}

float EngineFrame::yaw(Yaw ours) const {
  const float degrees = degrees_from_yaw(ours);
  const float theirs = frame_ == GHOULD_FRAME_UNITY    ? -degrees
                       : frame_ == GHOULD_FRAME_UNREAL ? 90 - degrees
                                                       : degrees;
  return std::remainder(theirs, 360.0F);
}

Input EngineFrame::input(const GhouldInput& theirs, const Input& last) const {
  constexpr std::uint32_t kButtons = GHOULD_SHOOT | GHOULD_STRIKE | GHOULD_USE | GHOULD_TOSS;
  const Vec3 move = swap_axes({theirs.move.x, theirs.move.y, theirs.move.z});
  const Vec3 aim = swap_axes({theirs.aim.x, theirs.aim.y, theirs.aim.z});
  if (!is_finite(move) || !is_finite(aim) || !std::isfinite(theirs.voice)) {
    throw Error("an input's move, aim and voice must be finite");
  }
  if (theirs.gait < GHOULD_WALK || theirs.gait > GHOULD_CROUCH) {
    throw Error("{} is not a GhouldGait", theirs.gait);
  }
  if (theirs.buttons > kButtons) {
    throw Error("{} is not a set of GhouldButtons", theirs.buttons);
  }
  Input ours{
      .facing = last.facing,
      .gait = static_cast<Gait>(theirs.gait),
      .pitch = last.pitch,
      .voice = static_cast<std::uint8_t>(std::lround(std::clamp(theirs.voice, 0.0F, 1.0F) * 255)),
      .buttons = static_cast<std::uint8_t>(theirs.buttons)};
  ours.set_move(plan(over_length({move.x, 0, move.z}, 1)));
  if (aim != Vec3(0)) {
    ours.aim_along(over_length(aim, 0));
  }
  return ours;
}

}  // namespace ghould::client
