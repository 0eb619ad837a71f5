#pragma once

#include <deque>

#include "client_stub/library/client.h"
#include "client_stub/sample/window/canvas.h"

namespace ghould::sample {

// The link's figures, each with a graph of its recent past. It records while hidden too.
class NetworkOverlay {
 public:
  explicit NetworkOverlay(bool shown) : shown_(shown) {}

  void handle(const SDL_Event& event);
  void advance(float seconds, const client::Client& connection);
  void draw(Canvas& canvas) const;

  struct Sample {
    client::LinkQuality quality;
    float age = 0;
  };

 private:
  std::deque<Sample> history_;
  bool shown_;
};

}  // namespace ghould::sample
