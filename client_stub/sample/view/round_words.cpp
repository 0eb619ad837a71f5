#include "client_stub/sample/view/round_words.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace ghould::sample {
namespace {

using brain::Round;

float seconds_until(Tick end, Tick now, int tick_rate) {
  return static_cast<float>(end - std::min(end, now)) / static_cast<float>(tick_rate);
}

}  // namespace

std::string objective_words(const Round& round, Tick now, int tick_rate) {
  const auto left = std::lround(std::ceil(seconds_until(round.until.value_or(0), now, tick_rate)));
  switch (round.phase) {
    case Round::Phase::waiting:
      return fmt::format("Waiting for players: {} of {}", round.players, round.full_team) +
             (round.until ? fmt::format("  ·  {} s", left) : "");
    case Round::Phase::starting:
      return fmt::format("The round starts in {}", left);
    case Round::Phase::playing:
      return (round.goal() == "exit"
                  ? "Get to the exit"
                  : fmt::format("Pickups: {} of {}", round.collected, round.pickups)) +
             (round.until ? fmt::format("  ·  {}:{:02}", left / 60, left % 60) : "");
    case Round::Phase::over:
      break;
  }
  return fmt::format("Round {} is over", round.number);
}

Verdict verdict_on(const Round& round) {
  if (round.outcome == Round::Outcome::escaped) {
    return {"The team escaped",
            fmt::format("{} of {} got out", round.escaped.size(), round.players)};
  }
  return {round.outcome == Round::Outcome::fell ? "The team has fallen" : "Out of time",
          fmt::format("{} of {} pickups collected", round.collected, round.pickups)};
}

std::optional<float> revival_progress(const Round& round, EntityId fallen, Tick now,
                                      int tick_rate) {
  const auto revival = round.reviving.find(fallen);
  if (revival == round.reviving.end()) {
    return std::nullopt;
  }
  const float left = seconds_until(revival->second, now, tick_rate);
  return left < round.revive_takes ? 1 - left / round.revive_takes : 0;
}

std::string bearing_words(Vec3 offset) {
  constexpr float kAnotherStorey = 2;
  return fmt::format("{:.0f} m{}", glm::length(plan(offset)),
                     offset.y > kAnotherStorey    ? ", upstairs"
                     : offset.y < -kAnotherStorey ? ", downstairs"
                                                  : "");
}

}  // namespace ghould::sample
