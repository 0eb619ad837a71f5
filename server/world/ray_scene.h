#pragma once

#include <memory>
#include <span>

#include "protocol/nav/nav_mesh.h"
#include "server/level/triangle_mesh.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace ghould {

// The level's triangles and door leaves, for lines of sight. Any number of threads may query one
// scene.
class RayScene {
 public:
  RayScene(const TriangleMesh& geometry, std::span<const Door> doors);

  bool is_clear(Vec3 from, Vec3 to, const DoorStates& doors) const;
  // How much of the way from `from` to `to` is clear, from 0 to 1.
  float clear_share(Vec3 from, Vec3 to, const DoorStates& doors) const;

 private:
  std::shared_ptr<RTCDeviceTy> device_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace ghould
