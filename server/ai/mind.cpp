#include "server/ai/mind.h"

namespace ghould {

void Mind::play(const Clip& clip) {
  const bool has_played = self.animation.speed > 0;
  if (has_played && self.animation.clip == clip.id && clip.loops) {
    return;
  }
  self.animation = {clip.id, now(), clip.speed};
  world.emit(EventKind::animation, self.id, clip.id, kNoEntity, clip.speed);
  if (clip.cue) {
    world.emit(EventKind::cue, self.id, *clip.cue);
  }
}

Place Mind::nearest_in_reach(const Place& place) const {
  return can_reach(place) ? fitted(place)
                          : world.crowd.reach().nearest_place(body().walker(), place.position);
}

void Mind::travel_towards(const Place& place, float stride) {
  world.crowd.travel(agent, nearest_in_reach(place), stride);
}

bool Mind::close_in(PlayerRef player, float stride) {
  constexpr float kMovedEnough = 1;
  const Place& place = world.players[player.seat].footing;
  std::optional<Vec3>& last_tried = self.task.out_of_reach_at;
  if (world.crowd.can_follow(agent, player.seat)) {
    last_tried.reset();
    world.crowd.follow(agent, player.seat, stride);
    return false;
  }
  if (!last_tried || glm::distance(*last_tried, place.position) > kMovedEnough ||
      body().was_blocked) {
    last_tried = place.position;
    travel_towards(place, stride);
  }
  if (!is_holding()) {
    world.crowd.set_stride(agent, stride);
    return false;
  }
  face(world.players[player.seat]);
  return true;
}

void Mind::pursue(float stride) {
  Pursuit& pursuit = self.pursuit;
  const bool as_near_as_possible = close_in(pursuit.target, stride);
  pursuit.stranded =
      as_near_as_possible || (pursuit.stranded && self.task.out_of_reach_at.has_value());
}

}  // namespace ghould
