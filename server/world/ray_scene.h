#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "protocol/nav/nav_mesh.h"
#include "server/world/panels.h"

struct RTCDeviceTy;
struct RTCSceneTy;

namespace ghould {

// What stopped a line of sight.
struct Obstacle {
  float share = 0;  // of the way to it, from 0 to 1
  std::string_view
      name;  // of the level's part, and empty for a door. It lives as long as the scene
  std::optional<DoorId> door;
};

// The level's triangles and door leaves, for lines of sight and of fire. Any number of threads may
// query one scene.
class RayScene {
 public:
  RayScene(const TriangleMesh& geometry, std::span<const Door> doors);

  // For sight, which passes glass and stops at a curtain.
  bool is_clear(Vec3 from, Vec3 to, const DoorStates& doors) const;
  std::optional<Obstacle> first_obstacle(Vec3 from, Vec3 to, const DoorStates& doors) const;
  // None if the way is clear. Else one of the panels in it, or kNoPanel for something small.
  std::optional<PanelId> any_obstacle(Vec3 from, Vec3 to, const DoorStates& doors) const;
  const Panels& panels() const { return panels_; }
  // For a shot or a hand, which passes a curtain and stops at glass.
  bool is_open(Vec3 from, Vec3 to, const DoorStates& doors) const;
  // How much of the way is open, from 0 to 1.
  float clear_share(Vec3 from, Vec3 to, const DoorStates& doors) const;

 private:
  std::shared_ptr<RTCDeviceTy> device_;
  std::shared_ptr<RTCSceneTy> scene_;
  // Those of each Embree geometry, whose id is what it blocks.
  std::array<std::vector<Part>, 3> parts_;
  Panels panels_;
  std::array<std::vector<PanelId>, 4> panel_ids_;  // by geometry and triangle
};

}  // namespace ghould
