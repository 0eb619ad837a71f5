#include <fmt/core.h>

#include "tests/bench/benchmarks.h"
#include "tests/bench/hosted_bots.h"

namespace ghould {

bool bench_bots(std::uint64_t seed) {
  constexpr int kBots = 2000;
  constexpr int kTimedTicks = 10 * kDefaultTickRate;
  constexpr double kTickMilliseconds = 1000.0 / kDefaultTickRate;
  HostedBots hosted(busy_manor(), kBots, {.seed = seed}, std::nullopt);
  for (int tick = 0; tick < kTimedTicks; ++tick) {
    hosted.tick();
  }
  const double mean = hosted.bot_ticks.mean();
  fmt::print("Bots: {} of all styles on one thread, in matches of 4 in the manor\n", kBots);
  fmt::print("  {:.1f} ms for a tick, p99 {:.1f} (target: at most {:.1f})\n", mean,
             hosted.bot_ticks.percentile(0.99), kTickMilliseconds);
  fmt::print("  {:.1f} us for each bot, which got {:.1f} snapshots a second\n\n",
             mean * 1000 / kBots, hosted.intake().snapshots_per_second());
  return hosted.are_all_playing() && mean <= kTickMilliseconds &&
         hosted.intake().snapshots_per_second() >= kDefaultTickRate - 0.5;
}

}  // namespace ghould
