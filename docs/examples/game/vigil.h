#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <ghould/mode.h>

namespace vigil {

namespace game = ghould::game;

// The rules. The team shares a few lives, and wins if it lasts until dawn. A player can light one
// of the team's flares, which the monsters hear, and which draws a moth.
class Vigil final : public game::Mode {
 public:
  explicit Vigil(const game::Settings& settings)
      : night_seconds_(settings.number("night_seconds", 1, 3600, 120)),
        lives_(settings.integer("lives", 1, 1000, 10)),
        flares_(settings.integer("flares", 0, 100, 3)) {}

  void on_tick(game::Match& match) override {
    const game::Tick ticks_left = match.ticks(night_seconds_) - match.tick();
    match.share_state("dawn in " + std::to_string(ticks_left / match.tick_rate()) + " s");
    if (ticks_left == 0) {
      finish(match, true);
    }
  }

  void on_death(game::Match& match, game::Id victim, game::Id /*killer*/) override {
    const auto fallen = match.find(victim);
    if (!fallen || fallen->kind != game::Entity::Kind::player) {
      return;
    }
    if (++catches_ < lives_) {
      match.respawn(victim);
    } else {
      finish(match, false);
    }
  }

  // A client can send anything, at any time.
  void on_message(game::Match& match, game::Id player, std::string_view bytes) override {
    if (bytes != "flare") {
      return;
    }
    if (flares_ > 0) {
      --flares_;
      const game::Point at = match.find(player)->position;
      match.spawn_thing("flare", at);
      match.make_noise(at, kFlareRange);
      match.spawn_monster("moth", at);
    }
    match.send(player, "flares left: " + std::to_string(flares_));
  }

 private:
  static constexpr float kFlareRange = 30;

  void finish(game::Match& match, bool won) const {
    match.report(
        {{"won", won}, {"seconds", 1.0 * match.tick() / match.tick_rate()}, {"catches", catches_}});
    match.end();
  }

  double night_seconds_;
  int lives_;
  int flares_;
  std::int64_t catches_ = 0;
};

}  // namespace vigil
