#pragma once

#include <map>

#include "client_stub/library/client.h"

namespace ghould::sample {

// The server tells a player only of what is near, so entities come and go. This fades them.
class Presence {
 public:
  static constexpr float kFadeSeconds = 0.4F;

  struct Entry {
    client::Drawn drawn;  // as it was last seen
    bool in_picture = false;
    float opacity = 0;
  };

  void advance(float seconds, std::span<const client::Drawn> picture);
  const std::map<EntityId, Entry>& entries() const { return entries_; }

 private:
  std::map<EntityId, Entry> entries_;
};

}  // namespace ghould::sample
