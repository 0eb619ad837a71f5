#include "server/world/stuck_watch.h"

namespace ghould {

void StuckWatch::look(const Crowd& crowd) {
  constexpr float kHeadway = 0.5F;
  tracks_.resize(crowd.size());
  count_ = 0;
  for (AgentId id = 0; id < tracks_.size(); ++id) {
    const Crowd::Agent agent = crowd[id];
    Track& track = tracks_[id];
    // Those that queue round a player have arrived, in their way.
    const bool on_its_way = agent.stride > 0 && !(agent.goal_is_live && agent.corner_is_goal);
    if (!on_its_way || glm::distance(agent.place.position, track.lingers_at) > kHeadway) {
      track = {agent.place.position};
    }
    times_ += ++track.looks == stuck_after_ ? 1 : 0;
    count_ += track.looks >= stuck_after_ ? 1 : 0;
  }
}

}  // namespace ghould
