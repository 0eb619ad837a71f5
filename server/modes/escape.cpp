#include "server/modes/escape.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace ghould::modes {
namespace {

constexpr double kLongestTime = 86'400;

// Near, and not through a wall or a floor.
bool is_at_hand(const game::Match& match, game::Point one, game::Point other, double reach) {
  constexpr float kKnees = 0.5F;
  return distance(one, other) <= reach &&
         match.can_see({one.x, one.y + kKnees, one.z}, {other.x, other.y + kKnees, other.z});
}

}  // namespace

Escape::Escape(const game::Settings& settings)
    : tuning_{.full_team = settings.integer("full_team", 1, 512),
              .least_players = settings.integer("least_players", 1, 512),
              .longest_wait = settings.number("longest_wait", 0, kLongestTime),
              .countdown = settings.number("countdown", 0, kLongestTime),
              .time_limit = settings.number("time_limit", 0, kLongestTime),
              .result_for = settings.number("result_for", 0, kLongestTime),
              .rounds = settings.integer("rounds", 0, 1'000'000),
              .spare_pickups = settings.integer("spare_pickups", 1, 1000),
              .pickup_noise = settings.number("pickup_noise", 0, 1000),
              .exit_radius = settings.number("exit_radius", 0.1, 1000),
              .revive_reach = settings.number("revive_reach", 0, 1000),
              .revive_takes = settings.number("revive_takes", 0, kLongestTime),
              .revive_health = settings.number("revive_health", 0, 1)} {}

void Escape::on_join(game::Match& match, game::Id player) {
  team_[player] = {};
  match.set_safe(player, phase_ != Phase::playing);
}

void Escape::on_leave(game::Match& /*match*/, game::Id player) {
  team_.erase(player);
}

void Escape::on_use(game::Match& match, game::Id player, game::Id used) {
  const auto thing = match.find(used);
  if (phase_ == Phase::playing && thing && thing->type == "pickup") {
    match.remove(used);
    match.make_noise(thing->position, static_cast<float>(tuning_.pickup_noise), player);
    ++score_.collected;
  }
}

void Escape::on_death(game::Match& /*match*/, game::Id victim, game::Id /*killer*/) {
  if (const auto runner = team_.find(victim); runner != team_.end()) {
    runner->second.is_down = true;
    ++score_.catches;
  }
}

void Escape::on_tick(game::Match& match) {
  const bool is_time = phase_ends_ && match.tick() >= *phase_ends_;
  if (phase_ == Phase::playing) {
    play(match);
  } else if (phase_ != Phase::over) {
    wait(match);
  } else if (is_time && round_ == tuning_.rounds) {
    match.end();
  } else if (is_time) {
    for (auto& [player, runner] : team_) {
      runner = {};
      match.respawn(player);
      match.set_speed(player, 1);
    }
    outcome_ = "";
    score_ = {};
    enter(match, Phase::waiting, std::nullopt);
  }
  match.share_state(state());
}

void Escape::enter(game::Match& match, Phase phase, std::optional<double> seconds) {
  phase_ = phase;
  phase_ends_ = seconds ? std::optional(match.tick() + match.ticks(*seconds)) : std::nullopt;
}

// Those who have played a round together do not wait for more.
void Escape::wait(game::Match& match) {
  if (std::ssize(team_) < tuning_.least_players) {
    enter(match, Phase::waiting, std::nullopt);
    return;
  }
  if (!phase_ends_) {
    enter(match, Phase::waiting, round_ == 0 ? tuning_.longest_wait : 0);
  }
  if (phase_ == Phase::waiting &&
      (match.tick() >= *phase_ends_ || std::ssize(team_) >= tuning_.full_team)) {
    enter(match, Phase::starting, tuning_.countdown);
  }
  if (phase_ == Phase::starting && match.tick() >= *phase_ends_) {
    begin_round(match);
  }
}

void Escape::begin_round(game::Match& match) {
  ++round_;
  match.reset_level();
  for (auto& [player, runner] : team_) {
    runner = {};
    match.respawn(player);
  }
  score_ = {.began = match.tick()};
  enter(match, Phase::playing,
        tuning_.time_limit > 0 ? std::optional(tuning_.time_limit) : std::nullopt);
}

// A tick after the round begins, once the level has been reset.
void Escape::set_out_things(game::Match& match) {
  std::vector<game::Marker> pickups = match.markers("pickup");
  std::vector<game::Marker> exits = match.markers("exit");
  if (pickups.empty() && exits.empty()) {  // there would be nothing to do
    pickups.resize(tuning_.spare_pickups);
    for (game::Marker& pickup : pickups) {
      pickup.position = match.random_point();
    }
  }
  score_.pickups = static_cast<int>(pickups.size());
  for (const game::Marker& pickup : pickups) {
    match.spawn_thing("pickup", pickup.position, pickup.name);
  }
  if (exits.empty()) {  // the way out is then the way in
    exits.push_back({.name = "exit", .position = match.find(team_.begin()->first)->position});
  }
  exits_.clear();
  for (const game::Marker& exit : exits) {
    match.spawn_thing("exit", exit.position, exit.name);
    exits_.push_back(exit.position);
  }
  for (const auto& [player, runner] : team_) {
    match.set_safe(player, false);
  }
}

void Escape::play(game::Match& match) {
  if (match.tick() == score_.began + 1 && !team_.empty()) {
    set_out_things(match);
  }
  bool is_anyone_in_play = false;
  for (auto& [player, runner] : team_) {
    if (runner.is_down) {
      tend(match, player, runner);
    } else if (!runner.has_escaped && score_.collected == score_.pickups) {
      let_out(match, player, runner);
    }
    is_anyone_in_play = is_anyone_in_play || !(runner.is_down || runner.has_escaped);
  }
  if (!is_anyone_in_play || (phase_ends_ && match.tick() >= *phase_ends_)) {
    const char* loss = team_.empty() ? "abandoned" : is_anyone_in_play ? "out_of_time" : "fell";
    finish(match, score_.escaped > 0 ? "escaped" : loss);
  }
}

void Escape::tend(game::Match& match, game::Id fallen, Runner& runner) {
  const game::Point body = match.find(fallen)->position;
  const bool is_helped = std::ranges::any_of(team_, [&](const auto& member) {
    const game::Entity helper = *match.find(member.first);
    return helper.holds_use && !member.second.has_escaped &&
           is_at_hand(match, helper.position, body, tuning_.revive_reach);
  });
  if (!is_helped) {
    runner.revived_at.reset();
    return;
  }
  runner.revived_at = runner.revived_at.value_or(match.tick() + match.ticks(tuning_.revive_takes));
  if (match.tick() >= *runner.revived_at) {
    match.revive(fallen, tuning_.revive_health);
    runner = {};
    ++score_.revives;
  }
}

void Escape::let_out(game::Match& match, game::Id player, Runner& runner) {
  const game::Point position = match.find(player)->position;
  if (std::ranges::any_of(exits_, [&](game::Point exit) {
        return is_at_hand(match, position, exit, tuning_.exit_radius);
      })) {
    runner.has_escaped = true;
    ++score_.escaped;
    match.set_safe(player, true);
    match.set_speed(player, 0);
  }
}

void Escape::finish(game::Match& match, const char* outcome) {
  const auto count = [](auto number) { return static_cast<std::int64_t>(number); };
  outcome_ = outcome;
  for (auto& [player, runner] : team_) {
    runner.revived_at.reset();
    match.set_safe(player, true);
  }
  match.report({{"mode", "escape"},
                {"round", count(round_)},
                {"won", score_.escaped > 0},
                {"outcome", outcome},
                {"seconds", 1.0 * (match.tick() - score_.began) / match.tick_rate()},
                {"players", count(team_.size())},
                {"escaped", count(score_.escaped)},
                {"collected", count(score_.collected)},
                {"pickups", count(score_.pickups)},
                {"catches", count(score_.catches)},
                {"revives", count(score_.revives)}});
  enter(match, Phase::over, tuning_.result_for);
}

std::string Escape::state() const {
  constexpr std::array kPhases{"waiting", "starting", "playing", "over"};
  constexpr std::size_t kMostListed = 64;  // which keeps it within the limit
  std::vector<game::Id> escaped;
  std::vector<std::string> reviving;
  for (const auto& [player, runner] : team_) {
    if (runner.has_escaped && escaped.size() < kMostListed) {
      escaped.push_back(player);
    }
    if (runner.revived_at && reviving.size() < kMostListed) {
      reviving.push_back(fmt::format(R"({{"id":{},"until":{}}})", player, *runner.revived_at));
    }
  }
  return fmt::format(
      R"({{"mode":"escape","phase":"{}","until":{},"round":{},"players":{},"full_team":{},)"
      R"("collected":{},"pickups":{},"revive_reach":{},"revive_takes":{},"escaped":[{}],)"
      R"("reviving":[{}],"outcome":"{}"}})",
      kPhases[static_cast<std::size_t>(phase_)],
      phase_ends_ ? std::to_string(*phase_ends_) : "null", round_, team_.size(), tuning_.full_team,
      score_.collected, score_.pickups, tuning_.revive_reach, tuning_.revive_takes,
      fmt::join(escaped, ","), fmt::join(reviving, ","), outcome_);
}

}  // namespace ghould::modes
