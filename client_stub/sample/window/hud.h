#pragma once

#include <deque>
#include <span>
#include <string>

#include "client_stub/library/client.h"
#include "client_stub/sample/roster.h"
#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/window/canvas.h"
#include "client_stub/sample/window/figure.h"

namespace ghould::sample {

// What is drawn over the world: health, help, and the traces of recent events.
class Hud {
 public:
  explicit Hud(const client::Session& session) : session_(session) {}

  void note(const client::Event& event, const Roster& roster);
  void advance(float seconds);
  void draw(Canvas& canvas, const Camera& camera, std::span<const Figure> figures) const;

 private:
  struct Note {
    std::string words;
    EntityId beside = kNoEntity;
    float age = 0;
  };

  void draw_callouts(Canvas& canvas, const Camera& camera, const Figure& figure) const;
  void draw_news(Canvas& canvas) const;

  const client::Session& session_;
  std::deque<Note> callouts_;  // drift away from an entity
  std::deque<Note> news_;      // listed in a corner
  float hit_flash_ = 0;
  std::string killer_;
};

// A headline across the screen, with a line of detail.
void draw_banner(Canvas& canvas, const std::string& headline, const std::string& detail);

}  // namespace ghould::sample
