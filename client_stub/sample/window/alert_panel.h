#pragma once

#include <deque>
#include <string>

#include "client_stub/library/client.h"
#include "client_stub/sample/roster.h"
#include "client_stub/sample/window/canvas.h"

namespace ghould::sample {

// The alert level and the latest radio calls. It stays away until the level shows some security.
class AlertPanel {
 public:
  explicit AlertPanel(const client::Client& connection) : connection_(connection) {}

  void note(const client::Event& event, const Roster& roster);
  void advance(float seconds);
  void draw(Canvas& canvas, Vec2 top_left) const;

 private:
  struct Entry {
    std::string words;
    Colour ink{};
    float age = 0;
  };

  const client::Client& connection_;
  std::deque<Entry> log_;
  bool matters_ = false;
};

}  // namespace ghould::sample
