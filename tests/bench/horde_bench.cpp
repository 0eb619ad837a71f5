#include <map>

#include <fmt/format.h>

#include "server/sim/scenario_run.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/commute.h"
#include "tests/bench/timings.h"
#include "tests/bench/tuned_crowd.h"
#include "tests/scenes/allocation_count.h"
#include "tests/scenes/crowd_watch.h"
#include "tests/scenes/horde.h"

namespace ghould {
namespace {

constexpr double kTargetRatio = 15;
constexpr Tick kMostRouteWait = 5;
constexpr int kRate = 30;
constexpr int kWarmUpTicks = 10 * kRate;
// The two take turns, so that a change in the machine's speed falls on both.
constexpr int kRounds = 10;
constexpr int kHordeTicksInRound = 12 * kRate;
constexpr int kBaselineTicksInRound = kRate;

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
  const Scenario scenario = horde(plan);
  const NavMesh& mesh = scenario.stage->nav();
  ScenarioRun run(scenario);
  TunedCrowd baseline(mesh, static_cast<int>(plan.monsters));
  Commute commute(mesh, static_cast<int>(plan.monsters), seed);
  commute.begin(baseline);

  Timings warm_up;
  for (int tick = 0; tick < kWarmUpTicks; ++tick) {
    warm_up.time([&] { run.step(); });
  }
  Timings ours;
  Timings theirs;
  std::uint64_t allocations = 0;
  for (int round = 0; round < kRounds; ++round) {
    for (int tick = 0; tick < kHordeTicksInRound; ++tick) {
      ours.time([&] {
        const std::uint64_t before = allocation_count();
        run.step();
        allocations += allocation_count() - before;
      });
    }
    for (int tick = 0; tick < kBaselineTicksInRound; ++tick) {
      theirs.time([&] { commute.step(baseline, 1.0F / kRate); });
    }
  }
  const CrowdWatch::Findings found = watch_horde(scenario, run.match());
  const double ratio = theirs.mean() / ours.mean();

  fmt::print("Horde: {} monsters, {} players, {} polygons, one thread\n", plan.monsters,
             plan.players, mesh.polygons().size());
  for (const auto& [name, timings] :
       {std::pair{"ghould, the whole tick", &ours}, {"tuned dtCrowd, moving only", &theirs}}) {
    fmt::print("  {:<28}mean {:7.3f} ms   p50 {:7.3f} ms   p99 {:7.3f} ms\n", name, timings->mean(),
               timings->percentile(0.5), timings->percentile(0.99));
  }
  fmt::print("  {:.1f} times faster (target {})\n", ratio, kTargetRatio);
  fmt::print("  slowest tick while every monster asks for its first route: {:.1f} ms\n",
             warm_up.percentile(1));
  fmt::print("  off the mesh {}, through a wall {}, stuck {}, allocations in warm ticks {}\n",
             found.off_mesh, found.jumps, found.stuck, allocations);
  fmt::print("  longest wait for a route: {} ticks (at most {})\n", found.longest_route_wait,
             kMostRouteWait);
  fmt::print("  at the end: {}; hash {:016x}\n\n", states_of(run.match()), run.match().hash());
  return ratio >= kTargetRatio && found.off_mesh == 0 && found.jumps == 0 && allocations == 0 &&
         found.longest_route_wait <= kMostRouteWait;
}

}  // namespace ghould
