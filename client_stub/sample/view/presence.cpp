#include "client_stub/sample/view/presence.h"

#include <algorithm>

namespace ghould::sample {

void Presence::advance(float seconds, std::span<const client::Drawn> picture) {
  for (auto& [id, entry] : entries_) {
    entry.in_picture = false;
  }
  for (const client::Drawn& drawn : picture) {
    Entry& entry = entries_[drawn.state.id];
    entry.drawn = drawn;
    entry.in_picture = true;
  }
  for (auto& [id, entry] : entries_) {
    const float change = (entry.in_picture ? seconds : -seconds) / kFadeSeconds;
    entry.opacity = std::clamp(entry.opacity + change, 0.0F, 1.0F);
  }
  std::erase_if(entries_, [](const auto& item) {
    return !item.second.in_picture && item.second.opacity == 0;
  });
}

}  // namespace ghould::sample
