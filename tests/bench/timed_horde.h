#pragma once

#include <memory>

#include "server/sim/scenario_run.h"
#include "tests/bench/timings.h"
#include "tests/scenes/horde.h"

namespace ghould {

// A Horde that has been warmed up for ten seconds. If it has doors, one is worked on every tick.
class TimedHorde {
 public:
  // Benchmarks take turns for this many rounds, so that a change in the machine's speed falls on
  // all. That makes two minutes of play.
  static constexpr int kRounds = 10;

  explicit TimedHorde(const HordePlan& plan);

  void run_round();
  const Scenario& scenario() const { return run_->scenario(); }
  const Match& match() const { return run_->match(); }

  Timings set_up;  // from the triangles to the first tick
  Timings warm_up;
  Timings ticks;
  std::uint64_t allocations = 0;  // in the timed ticks
  double megabytes = 0;           // of the heap, with the level's

 private:
  void step();

  Random random_;
  std::unique_ptr<ScenarioRun> run_;
  Match* match_ = nullptr;
};

}  // namespace ghould
