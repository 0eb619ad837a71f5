#pragma once

#include "client_stub/bots/swarm.h"

namespace ghould::bots {

// Tells stderr how a run is going: in place on a terminal, and else in a line every few seconds.
class ProgressLine {
 public:
  explicit ProgressLine(net::Time now);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  // Clears the terminal's line.
  ~ProgressLine();

  // Does nothing until a line is due.
  void show(const Swarm& swarm, net::Time now);

 private:
  bool is_terminal_;
  net::Time started_;
  net::Time shown_;
  Intake intake_shown_;
};

}  // namespace ghould::bots
