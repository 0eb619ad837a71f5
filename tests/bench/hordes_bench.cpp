// Other hordes, beside the flat one.

#include <deque>

#include <fmt/core.h>

#include "tests/bench/benchmarks.h"
#include "tests/bench/timed_horde.h"

namespace ghould {

bool bench_grounds(std::uint64_t seed) {
  constexpr double kMostTimesFlat = 2;
  const std::array<std::pair<const char*, HordePlan>, 4> plans{
      {{"flat", {.seed = seed}},
       {"on hills", {.seed = seed, .hill_height = 2.5F}},
       {"on four floors",
        {.rooms_per_side = HordePlan{}.rooms_per_side / 2, .seed = seed, .storeys = 4}},
       {"with doors changing", {.seed = seed, .has_doors = true}}}};
  std::deque<TimedHorde> hordes;
  for (const auto& [name, plan] : plans) {
    hordes.emplace_back(plan);
  }
  for (int round = 0; round < TimedHorde::kRounds; ++round) {
    std::ranges::for_each(hordes, &TimedHorde::run_round);
  }

  fmt::print("Grounds: the Horde on as much floor of other kinds (at most {} times flat)\n",
             kMostTimesFlat);
  bool met = true;
  for (std::size_t index = 0; TimedHorde & horde : hordes) {
    const double ratio = horde.ticks.mean() / hordes.front().ticks.mean();
    fmt::print(
        "  {:<21}mean {:.3f} ms   p99 {:.3f} ms   {:.2f} times; {} polygons, {} door moves\n",
        plans[index++].first, horde.ticks.mean(), horde.ticks.percentile(0.99), ratio,
        horde.match().stage().nav().polygons().size(), horde.match().world().doors.version());
    met = met && ratio <= kMostTimesFlat;
  }
  fmt::print("\n");
  return met;
}

bool bench_multitude(std::uint64_t seed) {
  constexpr double kMostTimesHorde = 12;
  constexpr double kTickMilliseconds = 1000.0 / kDefaultTickRate;
  TimedHorde small({.seed = seed});
  TimedHorde large({.rooms_per_side = 63, .monsters = 100'000, .seed = seed});
  for (int round = 0; round < TimedHorde::kRounds; ++round) {
    small.run_round();
    large.run_round();
  }

  fmt::print(
      "Multitude: ten times the Horde's monsters on ten times its floor, with the same 64 "
      "players\n");
  for (TimedHorde* horde : {&small, &large}) {
    fmt::print(
        "  {:6} monsters   mean {:6.3f} ms   p99 {:6.3f} ms   {:3.0f} MB   set up in {:.1f} s; "
        "slowest first tick {:.0f} ms\n",
        horde->match().monster_count(), horde->ticks.mean(), horde->ticks.percentile(0.99),
        horde->megabytes, horde->set_up.mean() / 1000, horde->warm_up.percentile(1));
  }
  const double time = large.ticks.mean() / small.ticks.mean();
  const double memory = large.megabytes / small.megabytes;
  fmt::print("  {:.1f} times the time and {:.1f} times the memory (at most {})\n\n", time, memory,
             kMostTimesHorde);
  return std::max(time, memory) <= kMostTimesHorde &&
         large.ticks.percentile(0.99) <= kTickMilliseconds;
}

}  // namespace ghould
