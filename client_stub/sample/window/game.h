#pragma once

#include <vector>

#include "client_stub/library/client.h"
#include "client_stub/sample/view/floor_plan.h"
#include "client_stub/sample/view/timeline.h"
#include "client_stub/sample/window/controls.h"
#include "client_stub/sample/window/effects.h"
#include "client_stub/sample/window/hud.h"
#include "client_stub/sample/window/lighting.h"
#include "client_stub/sample/window/opening_painter.h"
#include "client_stub/support/tick_pacer.h"

namespace ghould::sample {

// The window's side of a match. Inputs go out at the tick rate, and frames fall between the ticks:
// the player's own body is drawn from prediction, and all others from snapshots.
class Game {
 public:
  // The connection has reached `playing`.
  explicit Game(client::Client& connection);

  void handle(const SDL_Event& event);
  void update(std::span<const client::Event> events, client::Seconds elapsed, Vec2 screen_size);
  void draw(Canvas& canvas);

 private:
  void send_input();
  std::int16_t pitch_for(const Input& input) const;
  std::string_view prompt() const;
  Vec3 own_position() const;
  std::vector<Figure> visible_figures() const;

  client::Client& connection_;
  const client::Session& session_;
  FloorPlan floors_;
  Controls controls_;
  client::TickPacer pacer_;
  Timeline timeline_;
  Camera camera_;
  Roster roster_;
  Lighting lighting_;
  OpeningPainter openings_;
  Effects effects_;
  Hud hud_;
  std::vector<Figure> figures_;
  // The predicted place before and after the last input.
  Place own_before_;
  Place own_after_;
  Vec2 pointer_{};  // in pixels
};

}  // namespace ghould::sample
