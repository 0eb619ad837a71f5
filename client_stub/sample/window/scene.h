#pragma once

#include <vector>

#include "client_stub/brain/round.h"
#include "client_stub/library/client.h"
#include "client_stub/sample/view/floor_plan.h"
#include "client_stub/sample/view/presence.h"
#include "client_stub/sample/window/effects.h"
#include "client_stub/sample/window/hud.h"
#include "client_stub/sample/window/lighting.h"
#include "client_stub/sample/window/opening_painter.h"

namespace ghould::sample {

// The match as the window shows it, to a player or to a spectator.
class Scene {
 public:
  // The connection has reached `playing`. `help` lists the controls.
  Scene(const client::Client& connection, const Help& help);

  Camera& camera() { return camera_; }
  const FloorPlan& floors() const { return floors_; }
  std::span<const Figure> figures() const { return figures_; }
  // Null unless the mode is `escape`.
  const brain::Round* round() const { return round_; }

  // Shows the storey of `viewpoint`. Move the camera first.
  void show(const client::Picture& picture, const Place& viewpoint, float seconds);
  void note_shout(Vec2 source) { effects_.note_shout(source); }
  // `prompt` is what the use key would do, if anything.
  void draw(Canvas& canvas, std::string_view prompt = {});

 private:
  // None for what is not to be drawn from here.
  std::optional<Figure> figure_of(const Presence::Entry& entry) const;

  const client::Client& connection_;
  const client::Session& session_;
  FloorPlan floors_;
  Camera camera_;
  Roster roster_;
  brain::RoundReader rounds_;
  const brain::Round* round_ = nullptr;
  Presence presence_;
  Lighting lighting_;
  OpeningPainter openings_;
  Effects effects_;
  Hud hud_;
  std::vector<Figure> figures_;
};

}  // namespace ghould::sample
