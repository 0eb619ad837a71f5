#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace ghould {

// How much of their time ticks take, and how much they will once those who have just been given a
// seat are playing too.
class LoadGauge {
 public:
  enum class Outlook : std::uint8_t { has_room, too_soon_to_say, overloaded };

  // `share` is the tick's time over the time between ticks.
  void note_tick(double share, std::size_t clients);
  // Smoothed over about half a second.
  double load() const { return load_; }
  // With this many clients connected or on their way in.
  Outlook outlook(std::size_t clients) const;
  // It starts low, as a server that carries few knows little of what they cost.
  std::size_t seats_a_tick() const { return std::min<std::size_t>(16 + clients_ / 8, 64); }

 private:
  std::size_t clients_ = 0;
  double load_ = 0;
  double carried_ = 0;  // the clients that caused it, smoothed alike
  double settled_ = 0;  // the same over several seconds
};

}  // namespace ghould
