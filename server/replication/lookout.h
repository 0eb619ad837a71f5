#pragma once

#include <array>

#include "server/replication/scene.h"
#include "server/sim/match.h"
#include "server/world/sightlines.h"

namespace ghould {

// Judges what one player could see or hear, now or within a moment. A client is ahead of the server
// by its round trip, and a monster must be known before it steps out, so both get a margin.
class Lookout {
 public:
  Lookout(const Match& match, const Player& player, Sightlines& scratch);

  // `margin` stretches the allowance for movement, for what is judged less often.
  bool could_see(const Scene::Item& item, float margin, Cover& cover);
  // `range` is in metres of walking. It uses the thread's scratch RouteSearch.
  bool could_hear(const Scene::Item& item, float range) const;

 private:
  void find_side_eyes();
  Vec3 eye_after(float seconds) const;
  Sheaf::Lines add_side_sights(Vec3 point);
  void add_body_sights(Vec3 feet, Vec3 top, float margin);
  void add_sights_ahead(Vec3 top, Vec3 velocity, float margin);

  const Landmarks& landmarks_;
  const World& world_;
  const Rules& rules_;
  const Player& player_;
  Vec3 eye_;
  // Where the eye could be after a short run in each direction, the present one first. Found when
  // first needed.
  std::optional<std::array<Vec3, 6>> side_eyes_;
  float margins_a_second_ = 0;  // the player's speed
  Sightlines& lines_;
};

}  // namespace ghould
