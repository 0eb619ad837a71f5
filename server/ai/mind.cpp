#include "server/ai/mind.h"

namespace ghould {

void Mind::play(const Clip& clip) {
  const bool has_played = self.animation.speed > 0;
  if (has_played && self.animation.clip == clip.id && rules.catalog.clips[clip.id].loops) {
    return;
  }
  self.animation = {clip.id, now(), clip.speed};
  world.emit(EventKind::animation, self.id, clip.id, kNoEntity, clip.speed);
  if (clip.cue) {
    world.emit(EventKind::cue, self.id, *clip.cue);
  }
}

bool Mind::close_in(PlayerRef player, float stride) {
  constexpr float kMovedEnough = 1;
  const Place& place = world.players[player.seat].place;
  std::optional<Vec3>& last_tried = self.errand.out_of_reach_at;
  if (world.nav.island_of(place) == island()) {
    last_tried.reset();
    world.crowd.follow(agent, player.seat, stride);
    return false;
  }
  if (!last_tried || glm::distance(*last_tried, place.position) > kMovedEnough) {
    last_tried = place.position;
    world.crowd.travel(agent, world.nav.nearest_on_island(island(), place.position), stride);
  }
  if (!is_holding()) {
    world.crowd.set_stride(agent, stride);
    return false;
  }
  face(world.players[player.seat]);
  return true;
}

}  // namespace ghould
