#pragma once

#include <ostream>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/replay/what_if.h"

namespace ghould {

// Prints what happens in a match as JSON Lines.
class Trace {
 public:
  // `pose_every` is in seconds, and 0 for no poses.
  Trace(int tick_rate, double pose_every, std::ostream& out)
      : tick_rate_(tick_rate), pose_every_(pose_every), out_(out) {}

  void print(Tick tick, std::span<const Happening> happenings);
  // True once for each time that poses are due.
  bool wants_poses(Tick tick);
  void print(Tick tick, std::span<const Pose> poses);
  void print(Tick tick, const Difference& difference) const;
  // Throws Error if anything could not be written.
  void print_summary(Tick tick, std::uint64_t hash, std::vector<float> tick_ms) const;

 private:
  double seconds_at(Tick tick) const { return static_cast<double>(tick) / tick_rate_; }

  int tick_rate_;
  double pose_every_;
  std::ostream& out_;
  std::unordered_map<EntityId, std::string> names_;
  double next_pose_ = 0;  // seconds
};

}  // namespace ghould
