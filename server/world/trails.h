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
    std::ranges::transform(crowd.squads(), rows_[newest_].begin(), [](const Squad& squad) {
      return Positions{squad.point, squad.height};
    });
  }

  // A new agent has always been where it is.
  void begin(AgentId agent, Vec3 position) {
    for (std::vector<Positions>& row : rows_) {
      row.resize(std::max<std::size_t>(row.size(), agent / Squad::kSize + 1));
      Positions& squad = row[agent / Squad::kSize];
      squad.point.set(agent % Squad::kSize, plan(position));
      squad.height[agent % Squad::kSize] = position.y;
    }
  }

  // `ticks_ago` is at most the longest rewind.
  Vec3 position(AgentId agent, float ticks_ago) const {
    const auto whole = static_cast<std::size_t>(ticks_ago);
    const auto back = [&](std::size_t ticks) {
      const Positions& squad =
          rows_[(newest_ + rows_.size() - ticks) % rows_.size()][agent / Squad::kSize];
      return at_height(squad.point[agent % Squad::kSize], squad.height[agent % Squad::kSize]);
    };
    return back(whole) + (back(whole + 1) - back(whole)) * (ticks_ago - static_cast<float>(whole));
  }

 private:
  struct Positions {
    lanes::Vectors point;
    lanes::Floats height;
  };

  std::vector<std::vector<Positions>> rows_;
  std::size_t newest_ = 0;
};

}  // namespace ghould
