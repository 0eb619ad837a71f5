#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/host/workers.h"
#include "server/sim/scenario.h"

namespace ghould {

// How one play of a scenario went, by the first result that its mode reported.
struct RoundOutcome {
  std::uint64_t seed = 0;
  std::optional<std::string> failure;  // what it threw
  bool won = false;
  bool ran_out_of_time = false;
  std::optional<double> catches;
  std::optional<double> seconds;
};

// With the scenario's seed and those that follow it, in that order.
std::vector<RoundOutcome> play_rounds(const Scenario& scenario, std::size_t count,
                                      Workers& workers);

// Some rounds, added up. Those that failed count for nothing.
struct Balance {
  struct Rate {
    double share = 0;
    // Wilson's 95% interval, which holds for few rounds and for shares near 0 or 1.
    double low = 0;
    double high = 0;
  };

  static Balance of(std::span<const RoundOutcome> outcomes);

  int rounds = 0;
  int wins = 0;
  int out_of_time = 0;
  std::optional<Rate> win_rate;
  std::optional<double> mean_catches;
  std::optional<double> median_seconds;  // of the wins
};

}  // namespace ghould
