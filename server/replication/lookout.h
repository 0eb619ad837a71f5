#pragma once

#include <array>

#include "server/replication/scene.h"
#include "server/sim/match.h"
#include "server/world/route_search.h"

namespace ghould {

// Judges what one player could see or hear, now or within a moment. A client is ahead of the server
// by its round trip, and a monster must be known before it steps out, so both get a margin.
class Lookout {
 public:
  // Nothing else on its thread may search for routes while it is in use.
  Lookout(const Match& match, const Player& player);

  Vec3 position() const { return player_.place.position; }
  EntityId player_id() const { return player_.id; }
  // `margin` stretches the allowance for movement, for what is judged less often.
  bool could_see(const Scene::Item& item, float margin);
  // `range` is in metres of walking.
  bool could_hear(Vec3 source, float range);

 private:
  void find_side_eyes();
  bool sees(Vec3 eye, Vec3 point) const;
  bool sees_after_moving(Vec3 eye, Vec3 from, Vec3 to) const;

  const World& world_;
  const Rules& rules_;
  const Player& player_;
  RouteSearch* sound_ = nullptr;  // once it has been spread
  Vec3 eye_;
  // Where the eye could be after a short run in each direction. Found when first needed.
  std::optional<std::array<Vec3, 6>> side_eyes_;
};

}  // namespace ghould
