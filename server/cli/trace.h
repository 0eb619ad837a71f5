#pragma once

#include <ostream>
#include <vector>

#include "server/sim/scenario_run.h"

namespace ghould {

// Prints what happens in a scenario as JSON Lines.
class Trace {
 public:
  Trace(const ScenarioRun& run, std::ostream& out) : run_(run), out_(out) {}

  // The events of the current tick, and the poses if they are due.
  void print_tick();
  void print_summary(std::vector<float> tick_ms) const;

 private:
  void print_event(const Event& event) const;
  void print_poses();

  const ScenarioRun& run_;
  std::ostream& out_;
  std::vector<EntityState> states_;
  double next_pose_ = 0;  // seconds
};

// A number for JSON, without the noise digits that widening a float adds.
double rounded(double value);

}  // namespace ghould
