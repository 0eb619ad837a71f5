#include "client_stub/library/input_pacer.h"

#include <algorithm>
#include <cmath>

#include "protocol/messages/client_messages.h"

namespace ghould::client {

int InputPacer::advance(double now) {
  constexpr double kSlowing = 0.1;
  constexpr int kLowestFrameRate = 5;
  // A thousandth more, so that frames at the tick rate do not round to 0 and 2 inputs by turns.
  const double elapsed = advanced_ ? now - *advanced_ : 1.001;
  advanced_ = now;
  const double held_back = std::min(excess_, elapsed * kSlowing);
  excess_ -= held_back;
  double due = 0;
  phase_ = std::modf(phase_ + elapsed - held_back, &due);
  const int most = std::clamp<int>(tick_rate_ / kLowestFrameRate, 2, net::InputBatch::kMaxInputs);
  return static_cast<int>(std::min<double>(due, most));
}

void InputPacer::note_waiting(std::uint8_t inputs) {
  constexpr int kEnough = 2;  // one to use and one to spare
  if (excess_ > 0) {
    return;
  }
  fewest_waiting_ = snapshots_watched_ == 0 ? inputs : std::min(fewest_waiting_, inputs);
  // For longer than a round trip, so that the last change has shown.
  if (++snapshots_watched_ > tick_rate_ * 3 / 2) {
    excess_ = std::max(0, fewest_waiting_ - kEnough);
    snapshots_watched_ = 0;
  }
}

}  // namespace ghould::client
