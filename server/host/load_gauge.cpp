#include "server/host/load_gauge.h"

#include <algorithm>

namespace ghould {

void LoadGauge::note_tick(double share, std::size_t clients) {
  constexpr double kQuickly = 1.0 / 16;
  constexpr double kSlowly = 1.0 / 128;
  // So that one pause of the whole machine turns nobody away.
  constexpr double kMostForATick = 1.25;
  clients_ = clients;
  load_ += (std::min(share, kMostForATick) - load_) * kQuickly;
  carried_ += (static_cast<double>(clients) - carried_) * kQuickly;
  settled_ += (static_cast<double>(clients) - settled_) * kSlowly;
}

LoadGauge::Outlook LoadGauge::outlook(std::size_t clients) const {
  // Above this, one more player would cost the others their ticks.
  constexpr double kOverloaded = 0.9;
  // Players cost this much more once they have spread out and the monsters have woken.
  constexpr double kGrowth = 0.15;
  // What a tick costs with nobody there, in clients.
  constexpr double kOverhead = 16;
  // With more than this many to come for each who has been measured, the forecast is too rough to
  // refuse anyone by.
  constexpr double kMostUnmeasured = 0.1;

  const auto expected = static_cast<double>(clients);
  const double grown = expected + kGrowth * std::max(0.0, expected - settled_);
  const double scale = (grown + kOverhead) / (carried_ + kOverhead);
  if (load_ * std::max(1.0, scale) <= kOverloaded) {
    return Outlook::has_room;
  }
  return load_ <= kOverloaded && expected > carried_ * (1 + kMostUnmeasured)
             ? Outlook::too_soon_to_say
             : Outlook::overloaded;
}

}  // namespace ghould
