#pragma once

#include <array>
#include <deque>
#include <set>
#include <span>
#include <string>

#include "client_stub/library/client.h"
#include "client_stub/sample/roster.h"
#include "client_stub/sample/window/alert_panel.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// Pixels between the edge of the window and what is written there.
constexpr float kMargin = 24;

constexpr Colour kBlood{0.78F, 0.08F, 0.09F, 1};

// The lines that list the controls.
using Help = std::array<const char*, 2>;

// What is drawn over the world: health, help, the alert, and news of other players.
class Hud {
 public:
  Hud(const client::Client& connection, const Help& help)
      : session_(connection.session()), help_(help), alert_(connection) {}

  // In rounds, a player who falls is down rather than dead, and does not respawn.
  void set_in_rounds(bool in_rounds) { in_rounds_ = in_rounds; }
  void note(const client::Event& event, const Roster& roster);
  void advance(float seconds);
  // `prompt` is what the use key would do, if anything.
  void draw(Canvas& canvas, std::span<const Figure> figures, std::string_view prompt) const;

 private:
  struct Note {
    std::string words;
    float age = 0;
  };

  void draw_news(Canvas& canvas) const;

  const client::Session& session_;
  Help help_;
  AlertPanel alert_;
  std::deque<Note> news_;  // listed in a corner
  float hit_flash_ = 0;
  bool in_rounds_ = false;
  std::set<EntityId> fallen_;
  std::string killer_;
};

// A headline across the screen, with a line of detail.
void draw_banner(Canvas& canvas, const std::string& headline, const std::string& detail,
                 Colour ink = kBlood);
// One line at the top, which leaves the game in view.
void draw_notice(Canvas& canvas, const std::string& words);

}  // namespace ghould::sample
