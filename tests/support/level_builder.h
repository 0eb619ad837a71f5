#pragma once

#include <string>
#include <vector>

#include "server/level/level.h"

namespace ghould {

// Builds a level's geometry from simple shapes. A Vec2 is the world's X and Z.
class LevelBuilder {
 public:
  // A rectangle with no thickness that faces up.
  LevelBuilder& floor(Vec2 low, Vec2 high, float height = 0);
  LevelBuilder& box(Vec3 low, Vec3 high);
  // A slope with no thickness, from the middle of one end to the middle of the other.
  LevelBuilder& ramp(Vec3 foot, Vec3 head, float width);
  // Solid steps. The first rises at `foot`, and the last tread ends at `head`.
  LevelBuilder& stairs(Vec3 foot, Vec3 head, float width, int steps);
  // Counter-clockwise as seen from its front.
  LevelBuilder& quad(Vec3 first, Vec3 second, Vec3 third, Vec3 fourth);

  // These change all that has been built so far. A turn is about the Y axis, from +Z towards +X.
  LevelBuilder& turn(float degrees);
  LevelBuilder& move(Vec3 offset);

  const TriangleMesh& mesh() const { return mesh_; }
  std::string obj() const;
  Level bake(const BakeSettings& settings = {}, std::vector<Marker> markers = {}) const;

 private:
  // A solid over a rectangle, whose corners run counter-clockwise from above.
  LevelBuilder& prism(const std::array<Vec2, 4>& corners, float bottom, float top);

  TriangleMesh mesh_;
};

// Where LevelBuilder::turn takes `point`.
Vec3 turned(Vec3 point, float degrees);

}  // namespace ghould
