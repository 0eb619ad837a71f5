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
        make_room();
      }
      waiting_.push_back({number, batch.inputs[index]});
      if (batch.view_times) {
        waiting_.back().view_time = (*batch.view_times)[index];
      }
      last_added_ = number;
    }
  }
}

void InputBuffer::make_room() {
  std::uint8_t held = last_taken_.input.buttons;
  auto spare = waiting_.begin();
  for (; spare != waiting_.end() && spare->input.buttons != held; ++spare) {
    held = spare->input.buttons;
  }
  waiting_.erase(spare != waiting_.end() ? spare : waiting_.begin());
}

std::optional<InputBuffer::Taken> InputBuffer::take(bool in_passage) {
  were_waiting_ = static_cast<std::uint8_t>(waiting_.size());
  if (waiting_.empty()) {
    return std::nullopt;
  }
  // A backlog is lag. Skipping a tick of standing still works it off, and moves nobody.
  auto next = waiting_.begin();
  const Input& first = next->input;
  const bool stands =
      !in_passage && first.move_x == 0 && first.move_z == 0 && !first.holds(Button::use);
  while (stands && next + 1 != waiting_.end() && (next + 1)->input == first) {
    ++next;
  }
  last_taken_ = *next;
  waiting_.erase(waiting_.begin(), next + 1);
  return Taken{last_taken_.input, last_taken_.view_time};
}

}  // namespace ghould
