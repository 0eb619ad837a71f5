#include "server/host/input_buffer.h"

#include <algorithm>

#include "protocol/net/wrap.h"

namespace ghould {

// A quarter of a second's worth, and at least one whole message.
InputBuffer::InputBuffer(int tick_rate)
    : capacity_(std::max<std::size_t>(tick_rate / 4, net::InputBatch::kMaxInputs)) {}

void InputBuffer::add(const net::InputBatch& batch) {
  for (std::size_t index = 0; index < batch.count; ++index) {
    const std::uint16_t number = net::wrapped(batch.newest - (batch.count - 1 - index));
    if (net::lead(number, last_added_) > 0) {
      if (waiting_.size() == capacity_) {
        waiting_.erase(waiting_.begin());
      }
      waiting_.push_back({number, batch.inputs[index]});
      last_added_ = number;
    }
  }
}

std::optional<Input> InputBuffer::take() {
  if (waiting_.empty()) {
    return std::nullopt;
  }
  // A backlog is lag. Skipping a tick of standing still works it off, and moves nobody.
  auto next = waiting_.begin();
  while (next + 1 != waiting_.end() && next->input == (next + 1)->input &&
         next->input.move_x == 0 && next->input.move_z == 0) {
    ++next;
  }
  const Numbered taken = *next;
  waiting_.erase(waiting_.begin(), next + 1);
  last_taken_ = taken.number;
  return taken.input;
}

}  // namespace ghould
