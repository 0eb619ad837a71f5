#include "server/balance/rounds.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "server/balance/bot_team.h"
#include "server/sim/scenario_run.h"

namespace ghould {
namespace {

template <typename Value>
std::optional<Value> field_of(std::span<const game::Field> result, std::string_view key) {
  const auto field = std::ranges::find(result, key, &game::Field::key);
  const Value* value = field != result.end() ? std::get_if<Value>(&field->value) : nullptr;
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<double> number_of(std::span<const game::Field> result, std::string_view key) {
  const auto whole = field_of<std::int64_t>(result, key);
  return whole ? static_cast<double>(*whole) : field_of<double>(result, key);
}

RoundOutcome play_round(Scenario scenario, std::uint64_t seed) {
  scenario.seed = seed;
  BotTeam bots(scenario.stage->nav());
  ScenarioRun run(std::move(scenario), nullptr, std::ref(bots));
  const ModeOutput& mode = run.match().mode_output();
  while (mode.results.empty() && !run.is_over()) {
    run.step();
  }
  if (mode.results.empty()) {
    return {.seed = seed, .ran_out_of_time = !mode.has_ended};
  }
  const std::span result = mode.results.front();
  return {.seed = seed,
          .won = field_of<bool>(result, "won").value_or(false),
          .ran_out_of_time = field_of<std::string>(result, "outcome") == "out_of_time",
          .catches = number_of(result, "catches"),
          .seconds = number_of(result, "seconds")};
}

Balance::Rate rate_of(double wins, double rounds) {
  constexpr double kZ = 1.959964;
  const double weight = rounds + kZ * kZ;
  const double middle = (wins + kZ * kZ / 2) / weight;
  const double reach = kZ * std::sqrt(wins * (rounds - wins) / rounds + kZ * kZ / 4) / weight;
  return {wins / rounds, std::max(0.0, middle - reach), std::min(1.0, middle + reach)};
}

}  // namespace

std::vector<RoundOutcome> play_rounds(const Scenario& scenario, std::size_t count,
                                      Workers& workers) {
  std::vector<RoundOutcome> outcomes(count);
  workers.for_each(count, true, [&](std::size_t round, std::size_t /*worker*/) {
    const std::uint64_t seed = scenario.seed + round;
    try {
      outcomes[round] = play_round(scenario, seed);
    } catch (const std::exception& error) {
      outcomes[round] = {.seed = seed, .failure = error.what()};
    }
  });
  return outcomes;
}

Balance Balance::of(std::span<const RoundOutcome> outcomes) {
  Balance balance;
  std::vector<double> catches;
  std::vector<double> times;
  for (const RoundOutcome& outcome : outcomes) {
    balance.rounds += outcome.failure ? 0 : 1;
    balance.wins += outcome.won ? 1 : 0;
    balance.out_of_time += outcome.ran_out_of_time ? 1 : 0;
    if (outcome.catches) {
      catches.push_back(*outcome.catches);
    }
    if (outcome.won && outcome.seconds) {
      times.push_back(*outcome.seconds);
    }
  }
  if (balance.rounds > 0) {
    balance.win_rate = rate_of(balance.wins, balance.rounds);
  }
  if (!catches.empty()) {
    balance.mean_catches =
        std::accumulate(catches.begin(), catches.end(), 0.0) / static_cast<double>(catches.size());
  }
  if (!times.empty()) {
    std::ranges::sort(times);
    balance.median_seconds = std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]);
  }
  return balance;
}

}  // namespace ghould
