#include "tests/scenes/crowd_watch.h"

#include <algorithm>
#include <utility>

namespace ghould {

CrowdWatch::CrowdWatch(const NavMesh& mesh, const Crowd& crowd, int tick_rate, Tick judge_every)
    : judge_(mesh), crowd_(crowd), stuck_(tick_rate), judge_every_(judge_every) {
  take_in_new_agents();
}

void CrowdWatch::take_in_new_agents() {
  while (tracks_.size() < crowd_.size()) {
    tracks_.push_back({crowd_[static_cast<AgentId>(tracks_.size())].place});
  }
}

void CrowdWatch::look(float longest_stride) {
  ++ticks_;
  stuck_.look(crowd_);
  findings_.stuck = stuck_.times();
  take_in_new_agents();
  for (AgentId id = 0; id < tracks_.size(); ++id) {
    const Crowd::Agent agent = crowd_[id];
    Track& track = tracks_[id];
    const bool on_floor = !std::exchange(track.in_passage, agent.in_passage) && !agent.in_passage;
    if (on_floor && (ticks_ + id) % judge_every_ == 0) {
      findings_.off_mesh += judge_.is_on_mesh(agent.place.position) ? 0 : 1;
      findings_.jumps += judge_.can_step(track.last, agent.place, longest_stride) ? 0 : 1;
    }

    const bool waits = agent.stride > 0 && !agent.has_route && agent.place == track.last;
    track.waited = waits ? track.waited + 1 : 0;
    findings_.longest_route_wait = std::max(findings_.longest_route_wait, track.waited);
    track.last = agent.place;
  }
}

}  // namespace ghould
