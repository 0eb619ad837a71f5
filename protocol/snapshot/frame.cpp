#include "protocol/snapshot/frame.h"

#include <algorithm>
#include <span>

#include "protocol/net/wrap.h"

namespace ghould::net {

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
  for (const Frame& frame : std::span(frames_).first(count_)) {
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
