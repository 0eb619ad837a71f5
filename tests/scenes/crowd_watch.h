#pragma once

#include <cstddef>
#include <vector>

#include "server/world/stuck_watch.h"
#include "tests/scenes/detour_judge.h"

namespace ghould {

// Looks at a crowd after every tick, and counts what should never happen.
class CrowdWatch {
 public:
  struct Findings {
    std::size_t off_mesh = 0;
    std::size_t jumps = 0;  // steps that were too long, or went through a wall or a floor
    std::size_t stuck = 0;  // times that a traveller stayed within half a metre for 5 s
    Tick longest_route_wait = 0;
  };

  // Detour is slow, so it judges each agent only on one tick in `judge_every`.
  CrowdWatch(const NavMesh& mesh, const Crowd& crowd, int tick_rate, Tick judge_every);

  // `longest_stride` is the most that any agent may move in a tick.
  void look(float longest_stride);
  const Findings& findings() const { return findings_; }

 private:
  struct Track {
    Place last;
    Tick waited = 0;
    bool in_passage = false;
  };

  void take_in_new_agents();

  DetourJudge judge_;
  const Crowd& crowd_;
  StuckWatch stuck_;
  Tick judge_every_;
  Tick ticks_ = 0;
  std::vector<Track> tracks_;
  Findings findings_;
};

}  // namespace ghould
