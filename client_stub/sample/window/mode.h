#pragma once

#include "client_stub/library/client.h"
#include "client_stub/sample/window/canvas.h"

namespace ghould::sample {

// What the window does once it has joined: play or spectate. Each frame calls these in order.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual void handle(const SDL_Event& event) = 0;
  // Makes the frame's one call to Client::update().
  virtual client::Picture exchange() = 0;
  virtual void show(const client::Picture& picture, float seconds, Vec2 screen_size) = 0;
  virtual void draw(Canvas& canvas) = 0;
};

}  // namespace ghould::sample
