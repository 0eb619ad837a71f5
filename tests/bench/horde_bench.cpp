#include <map>

#include <fmt/format.h>

#include "tests/bench/benchmarks.h"
#include "tests/bench/commute.h"
#include "tests/bench/timed_horde.h"
#include "tests/bench/tuned_crowd.h"
#include "tests/scenes/crowd_watch.h"

namespace ghould {
namespace {

constexpr double kTargetRatio = 40;
constexpr double kMostTimesMedian = 3;
constexpr Tick kMostRouteWait = 5;
constexpr int kRate = 30;

// The same match again, since watching it would spoil the caches of the timed one.
CrowdWatch::Findings watch_horde(const Scenario& scenario, const Match& timed) {
  constexpr Tick kJudgeEvery = 30;
  constexpr float kFastestSpeed = 12;
  ScenarioRun run(scenario);
  CrowdWatch watch(scenario.stage->nav(), run.match().world().crowd, kRate, kJudgeEvery);
  while (run.match().tick() < timed.tick()) {
    run.step();
    watch.look(kFastestSpeed / kRate);
  }
  if (run.match().hash() != timed.hash()) {
    throw std::logic_error("two runs of the Horde came out differently");
  }
  return watch.findings();
}

// The baseline: as many agents as there are monsters, walking between random points.
class CommutingCrowd {
 public:
  CommutingCrowd(const TimedHorde& horde, const HordePlan& plan)
      : crowd_(horde.match().stage().nav(), static_cast<int>(plan.monsters)),
        commute_(horde.match().stage().nav(), static_cast<int>(plan.monsters), plan.seed) {
    commute_.begin(crowd_);
  }

  void run(int tick_count) {
    for (int tick = 0; tick < tick_count; ++tick) {
      ticks.time([&] { commute_.step(crowd_, 1.0F / kRate); });
    }
  }

  Timings ticks;

 private:
  TunedCrowd crowd_;
  Commute commute_;
};

std::string states_of(const Match& match) {
  std::map<std::string, int> counts;
  for (const Monster& monster : match.monsters()) {
    ++counts[monster.node().name];
  }
  std::string text;
  for (const auto& [state, count] : counts) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, state);
  }
  return text;
}

}  // namespace

bool bench_horde(std::uint64_t seed) {
  const HordePlan plan{.seed = seed};
  TimedHorde run(plan);
  CommutingCrowd baseline(run, plan);
  for (int round = 0; round < TimedHorde::kRounds; ++round) {
    run.run_round();
    baseline.run(kRate);
  }
  const CrowdWatch::Findings found = watch_horde(run.scenario(), run.match());
  Timings& ours = run.ticks;
  Timings& theirs = baseline.ticks;
  const double spread = ours.percentile(0.99) / ours.percentile(0.5);
  const double ratio = theirs.mean() / ours.mean();

  fmt::print("Horde: {} monsters, {} players, {} polygons, one thread\n", plan.monsters,
             plan.players, run.match().stage().nav().polygons().size());
  for (const auto& [name, timings] :
       {std::pair{"ghould, the whole tick", &ours}, {"tuned dtCrowd, moving only", &theirs}}) {
    fmt::print("  {:<28}mean {:7.3f} ms   p50 {:7.3f} ms   p99 {:7.3f} ms\n", name, timings->mean(),
               timings->percentile(0.5), timings->percentile(0.99));
  }
  fmt::print("  {:.1f} times faster (target {}); p99 is {:.1f} times the median (at most {})\n",
             ratio, kTargetRatio, spread, kMostTimesMedian);
  fmt::print("  slowest tick while every monster asks for its first route: {:.1f} ms\n",
             run.warm_up.percentile(1));
  fmt::print("  off the mesh {}, through a wall {}, stuck {}, allocations in warm ticks {}\n",
             found.off_mesh, found.jumps, found.stuck, run.allocations);
  fmt::print("  longest wait for a route: {} ticks (at most {})\n", found.longest_route_wait,
             kMostRouteWait);
  fmt::print("  at the end: {}; hash {:016x}\n\n", states_of(run.match()), run.match().hash());
  return ratio >= kTargetRatio && spread <= kMostTimesMedian && found.off_mesh == 0 &&
         found.jumps == 0 && run.allocations == 0 && found.longest_route_wait <= kMostRouteWait;
}

bool bench_monsters(std::uint64_t seed) {
  constexpr std::uint32_t kMonstersInRoom = 25;
  // dtCrowd's grid has four 16-bit entries for each agent, and loops for ever with more.
  constexpr std::uint32_t kMostForBaseline = 16'000;
  constexpr int kRounds = 2;
  fmt::print("# Monsters: milliseconds for a tick on one thread, at the Horde's density\n");
  fmt::print("# monsters   ghould  dtCrowd\n");
  for (const int side : {2, 4, 7, 12, 20, 36, 63}) {
    const std::uint32_t monsters = kMonstersInRoom * side * side;
    const HordePlan plan{.rooms_per_side = side,
                         .monsters = monsters,
                         .players = std::clamp(monsters / 150, 4U, HordePlan{}.players),
                         .seed = seed};
    TimedHorde run(plan);
    std::optional<CommutingCrowd> baseline;
    if (monsters <= kMostForBaseline) {
      baseline.emplace(run, plan);
    }
    for (int round = 0; round < kRounds; ++round) {
      run.run_round();
      if (baseline) {
        baseline->run(kRate);
      }
    }
    fmt::print("{:10} {:8.4f} {:>8}\n", monsters, run.ticks.mean(),
               baseline ? fmt::format("{:.4f}", baseline->ticks.mean()) : "-");
  }
  fmt::print("\n");
  return true;
}

}  // namespace ghould
