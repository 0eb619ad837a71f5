#pragma once

#include <cstdint>

#include "client_stub/c/ghould_client.h"
#include "protocol/movement.h"

namespace ghould::client {

// Converts between our axes and metres and those of an engine.
class EngineFrame {
 public:
  // Throws Error unless `frame` is a GhouldFrame.
  explicit EngineFrame(std::int32_t frame);

  float length(float metres) const { return frame_ == GHOULD_FRAME_UNREAL ? metres * 100 : metres; }
  GhouldVector direction(Vec3 ours) const;
  // Also for a velocity.
  GhouldVector point(Vec3 ours) const { return direction(ours * length(1)); }
  float yaw(Yaw ours) const;

  // With no aim, it keeps that of `last`. Throws Error for a value that has no meaning.
  Input input(const GhouldInput& theirs, const Input& last) const;

 private:
  Vec3 swap_axes(Vec3 vector) const;

  std::int32_t frame_;
};

}  // namespace ghould::client
