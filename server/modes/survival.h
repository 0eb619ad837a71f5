#pragma once

#include <utility>
#include <vector>

#include "ghould/mode.h"

namespace ghould::modes {

// The endless mode: a player who dies comes back after a while.
class Survival final : public game::Mode {
 public:
  explicit Survival(const game::Settings& settings);

  void on_death(game::Match& match, game::Id victim, game::Id killer) override;
  void on_tick(game::Match& match) override;

 private:
  double respawn_after_;
  std::vector<std::pair<game::Tick, game::Id>> fallen_;  // with when they come back, soonest first
};

}  // namespace ghould::modes
