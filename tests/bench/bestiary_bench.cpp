#include <fmt/core.h>

#include "server/sim/scenario_run.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timings.h"
#include "tests/scenes/bestiary.h"
#include "tests/scenes/horde.h"

namespace ghould {
namespace {

struct Trial {
  std::string type;
  std::unique_ptr<ScenarioRun> run;
  Timings timings;
  double living = 0;  // summed over the timed ticks
  std::size_t shots = 0;
};

void run_timed(Trial& trial, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    trial.timings.time([&] { trial.run->step(); });
    const Match& match = trial.run->match();
    trial.living +=
        static_cast<double>(std::ranges::count_if(match.monsters(), &Monster::is_alive));
    trial.shots += std::ranges::count_if(trial.run->events(), [](const Event& event) {
      return event.kind == EventKind::cue && event.value == static_cast<CueId>(Cue::shot);
    });
  }
}

}  // namespace

bool bench_bestiary(std::uint64_t seed) {
  constexpr double kMostTimesAGhoul = 3;
  constexpr int kRounds = 12;
  constexpr int kTicksInRound = 150;
  BestiaryPlan plan{.rooms = {.rooms_per_side = HordePlan{}.rooms_per_side, .seed = seed},
                    .bake = kHordeBake,
                    .of_each_type = 1000,
                    .players = HordePlan{}.players,
                    .seconds = kRounds * kTicksInRound / 30.0};
  const Level level = bestiary_level(plan);
  std::vector<Trial> trials;
  for (const char* type : {"", "ghoul", "brute", "charger", "shooter", "guard", "civilian"}) {
    plan.types.assign(*type == 0 ? 0 : 1, type);
    trials.push_back({type, std::make_unique<ScenarioRun>(bestiary(plan, level))});
  }
  for (int round = 0; round < kRounds; ++round) {
    for (Trial& trial : trials) {
      run_timed(trial, kTicksInRound);
    }
  }

  // The first trial has only the players, whose cost is not the monsters'.
  constexpr double kTicks = kRounds * kTicksInRound;
  const double players_alone = trials[0].timings.mean();
  const auto cost_of = [&](const Trial& trial) {
    return (trial.timings.mean() - players_alone) * 1e6 / (trial.living / kTicks);
  };
  fmt::print("Bestiary: {} of one type, {} players and {} doors, for {} s\n", plan.of_each_type,
             plan.players, level.nav->doors().size(), plan.seconds);
  fmt::print("  the players alone take {:.3f} ms a tick, which is left out\n", players_alone);
  bool met = true;
  for (const Trial& trial : std::span(trials).subspan(1)) {
    const double ratio = cost_of(trial) / cost_of(trials[1]);
    fmt::print(
        "  {:<9}{:4.0f} ns for each living monster, {:.2f} times a ghoul; {} door moves, {} "
        "shots\n",
        trial.type, cost_of(trial), ratio, trial.run->match().world().doors.version(), trial.shots);
    met = met && ratio <= kMostTimesAGhoul;
  }
  fmt::print("\n");
  return met;
}

}  // namespace ghould
