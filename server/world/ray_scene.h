#pragma once

#include <memory>

#include "protocol/geometry.h"
#include "server/level/triangle_mesh.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace ghould {

// The level's triangles, for lines of sight. Any number of threads may query one scene.
class RayScene {
 public:
  explicit RayScene(const TriangleMesh& geometry);

  bool is_clear(Vec3 from, Vec3 to) const;

 private:
  std::shared_ptr<RTCDeviceTy> device_;
  std::shared_ptr<RTCSceneTy> scene_;
};

}  // namespace ghould
