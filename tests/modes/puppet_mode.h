#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "ghould/game.h"
#include "server/content/data_files.h"
#include "tests/network/rig.h"

namespace ghould {

// The mode "puppet": it notes what it is told, and does what a test says.
struct Strings {
  std::vector<std::string> told;
  std::function<void(game::Match&)> on_tick;
  std::function<void(game::Match&, game::Id, std::string_view)> on_message;
};

inline Strings& strings() {
  static Strings shared;
  return shared;
}

class PuppetMode final : public game::Mode {
 public:
  void on_start(game::Match& /*match*/) override { note("start"); }
  void on_join(game::Match& match, game::Id player) override {
    note("join " + name(match, player));
  }
  void on_leave(game::Match& /*match*/, game::Id /*player*/) override { note("leave"); }
  void on_use(game::Match& match, game::Id player, game::Id used) override {
    note(fmt::format("{} uses {}", name(match, player), name(match, used)));
  }
  void on_damage(game::Match& match, game::Id attacker, game::Id victim, int amount) override {
    note(fmt::format("{} hits {} for {}", name(match, attacker), name(match, victim), amount));
  }
  void on_death(game::Match& match, game::Id victim, game::Id killer) override {
    note(fmt::format("{} kills {}", name(match, killer), name(match, victim)));
  }
  void on_alert(game::Match& /*match*/, int level) override {
    note(fmt::format("alert {}", level));
  }
  void on_message(game::Match& match, game::Id player, std::string_view bytes) override {
    if (strings().on_message) {
      strings().on_message(match, player, bytes);
    }
  }
  void on_tick(game::Match& match) override {
    if (strings().on_tick) {
      strings().on_tick(match);
    }
  }

 private:
  static void note(std::string line) { strings().told.push_back(std::move(line)); }
  static std::string name(const game::Match& match, game::Id id) {
    return match.find(id).value_or(game::Entity{.name = "nobody"}).name;
  }
};

// A yard with a wall across it at z = 5, and a door in that. Players start at the origin.
inline std::shared_ptr<const Stage> walled_yard(
    const std::string& mode, const std::string& markers = "", const std::string& more = "",
    const std::map<std::string, std::string>& monsters = {}) {
  static std::once_flag added;
  std::call_once(added, [] { game::add_mode<PuppetMode>("puppet"); });
  strings() = {};
  const LevelBuilder geometry = LevelBuilder()
                                    .floor({-20, -20}, {20, 20})
                                    .box({-20, 0, 4.9F}, {-0.6F, 3, 5.1F})
                                    .box({0.6F, 0, 4.9F}, {20, 3, 5.1F});
  return stage_of(
      geometry,
      fmt::format("rules.mode = '{}'\n{}\nmarker = [{{kind = 'player_spawn', at = [0, 0, 0]}},"
                  "{{kind = 'door', name = 'gate', at = [0, 0, 5]}}, {}]",
                  mode, more, markers),
      monsters);
}

inline void run_ticks(Match& match, int ticks) {
  for (; ticks > 0; --ticks) {
    match.step();
  }
}

// For so many ticks, after one with it up.
inline void hold_use(Match& match, EntityId player, int ticks = 1) {
  for (int tick = -1; tick < ticks; ++tick) {
    match.set_input(player,
                    {.buttons = static_cast<std::uint8_t>(tick < 0 ? Button{} : Button::use)});
    match.step();
  }
}

}  // namespace ghould
