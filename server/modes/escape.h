#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ghould/mode.h"

namespace ghould::modes {

// Rounds of co-op: collect every pickup, revive those who fall, and reach an exit.
// docs/modes.md gives the rules and the state that clients get.
class Escape final : public game::Mode {
 public:
  explicit Escape(const game::Settings& settings);

  void on_join(game::Match& match, game::Id player) override;
  void on_leave(game::Match& match, game::Id player) override;
  void on_use(game::Match& match, game::Id player, game::Id used) override;
  void on_death(game::Match& match, game::Id victim, game::Id killer) override;
  void on_tick(game::Match& match) override;

 private:
  struct Tuning {
    int full_team = 0;
    int least_players = 0;
    double longest_wait = 0;
    double countdown = 0;
    double time_limit = 0;
    double result_for = 0;
    int rounds = 0;
    int spare_pickups = 0;
    double pickup_noise = 0;
    double exit_radius = 0;
    double revive_reach = 0;
    double revive_takes = 0;
    double revive_health = 0;
  };
  enum class Phase : std::uint8_t { waiting, starting, playing, over };
  struct Runner {
    bool is_down = false;
    bool has_escaped = false;
    std::optional<game::Tick> revived_at;  // while someone is helping them up
  };
  struct Score {
    int pickups = 0;
    int collected = 0;
    int catches = 0;
    int revives = 0;
    int escaped = 0;
    game::Tick began = 0;
  };

  void enter(game::Match& match, Phase phase, std::optional<double> seconds);
  void wait(game::Match& match);
  void begin_round(game::Match& match);
  void set_out_things(game::Match& match);
  void play(game::Match& match);
  void tend(game::Match& match, game::Id fallen, Runner& runner);
  void let_out(game::Match& match, game::Id player, Runner& runner);
  void finish(game::Match& match, const char* outcome);
  std::string state() const;

  Tuning tuning_;
  Phase phase_ = Phase::waiting;
  std::optional<game::Tick> phase_ends_;
  int round_ = 0;
  const char* outcome_ = "";
  std::map<game::Id, Runner> team_;
  std::vector<game::Point> exits_;
  Score score_;
};

}  // namespace ghould::modes
