#pragma once

#include <cstdint>
#include <optional>

namespace ghould::client {

// Says when inputs are due, however uneven the frames are. Times are in ticks.
//
// A tick that finds the server's buffer empty makes every later input wait a tick longer, so the
// buffer grows by itself until it covers the jitter. This slows down to work off what is not
// needed.
class InputPacer {
 public:
  explicit InputPacer(int tick_rate) : tick_rate_(tick_rate) {}

  // How many inputs have fallen due. Most of a long stall is skipped, as the server has played on.
  int advance(double now);
  // How many the server had to choose from, on the tick of a snapshot.
  void note_waiting(std::uint8_t inputs);
  // How far it is from the last input (0) to the next (1).
  float phase() const { return static_cast<float>(phase_); }

 private:
  int tick_rate_;
  std::optional<double> advanced_;
  double phase_ = 0;
  double excess_ = 0;  // yet to be worked off
  int snapshots_watched_ = 0;
  std::uint8_t fewest_waiting_ = 0;
};

}  // namespace ghould::client
