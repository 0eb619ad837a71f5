#pragma once

#include <algorithm>
#include <vector>

#include "protocol/entity.h"
#include "server/world/crowd.h"

namespace ghould {

// Where every agent has lately been, so that a shot can be judged as its shooter saw it.
class Trails {
 public:
  explicit Trails(Tick longest_rewind) : rows_(longest_rewind + 2) {}

  // Call it after each step of the crowd.
  void record(const Crowd& crowd) {
    newest_ = (newest_ + 1) % rows_.size();
    std::vector<Vec3>& row = rows_[newest_];
    for (AgentId agent = 0; agent < row.size(); ++agent) {
      row[agent] = crowd[agent].place.position;
    }
  }

  // A new agent has always been where it is.
  void begin(AgentId agent, Vec3 position) {
    for (std::vector<Vec3>& row : rows_) {
      row.resize(std::max<std::size_t>(row.size(), agent + 1));
      row[agent] = position;
    }
  }

  // `ticks_ago` is at most the longest rewind.
  Vec3 position(AgentId agent, float ticks_ago) const {
    const auto whole = static_cast<std::size_t>(ticks_ago);
    const auto back = [&](std::size_t ticks) {
      return rows_[(newest_ + rows_.size() - ticks) % rows_.size()][agent];
    };
    return back(whole) + (back(whole + 1) - back(whole)) * (ticks_ago - static_cast<float>(whole));
  }

 private:
  std::vector<std::vector<Vec3>> rows_;
  std::size_t newest_ = 0;
};

}  // namespace ghould
