#include "protocol/snapshot/frame.h"

#include <algorithm>
#include <span>

#include "protocol/net/wrap.h"

namespace ghould::net {

// The sums wrap, so they are unsigned.
PlaceBits Frame::predict_own_place(int ticks) const {
  PlaceBits bits = bits_of(header.own_place);
  for (std::size_t axis = 0; axis < own_velocity.size(); ++axis) {
    const std::uint32_t moved = static_cast<std::uint32_t>(own_velocity[axis]) * ticks;
    bits[axis] = static_cast<std::int32_t>(bits[axis] + moved);
  }
  return bits;
}

void Frame::follow_own_place(const Frame& earlier, int ticks) {
  const PlaceBits before = bits_of(earlier.header.own_place);
  const PlaceBits now = bits_of(header.own_place);
  for (std::size_t axis = 0; axis < own_velocity.size(); ++axis) {
    const auto moved =
        static_cast<std::int32_t>(static_cast<std::uint32_t>(now[axis]) - before[axis]);
    own_velocity[axis] = ticks > 0 ? moved / ticks : 0;
  }
}

Frame& FrameHistory::add(Tick tick) {
  forget_before(tick - kMaxBaselineAge);
  if (count_ == frames_.size()) {
    frames_.emplace_back();
  }
  Frame& frame = frames_[count_++];
  frame.header = {tick};
  frame.tracks.clear();
  frame.removed.clear();
  return frame;
}

const Frame* FrameHistory::find(std::uint16_t wrapped_tick) const {
  for (const Frame& frame : frames()) {
    if (wrapped(frame.header.tick) == wrapped_tick) {
      return &frame;
    }
  }
  return nullptr;
}

void FrameHistory::forget_before(Tick tick) {
  const auto held = std::span(frames_).first(count_);
  const auto first_kept = std::ranges::find_if(
      held, [tick](const Frame& frame) { return lead(wrapped(frame.header.tick), tick) >= 0; });
  count_ = static_cast<std::size_t>(held.end() - first_kept);
  std::rotate(held.begin(), first_kept, held.end());
}

}  // namespace ghould::net
