#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/messages/client_messages.h"

namespace ghould {

// One player's inputs that wait for their tick. A tick takes one, so sending faster gains nothing.
class InputBuffer {
 public:
  struct Taken {
    Input input;
    std::optional<std::uint16_t> view_time;  // as inputs.fbs has it
  };

  explicit InputBuffer(int tick_rate);

  // Ignores those it has seen. When it is full, the oldest give way, sparing those that press or
  // release a button.
  void add(const net::InputBatch& batch);
  // In a passage, even an input that stands still moves the player.
  std::optional<Taken> take(bool in_passage = false);
  std::uint16_t last_taken() const { return last_taken_.number; }
  // How many the last take() found.
  std::uint8_t were_waiting() const { return were_waiting_; }
  void prefetch() const { __builtin_prefetch(waiting_.data()); }

 private:
  struct Numbered {
    std::uint16_t number = 0;
    Input input;
    std::optional<std::uint16_t> view_time;
  };

  void make_room();

  std::size_t capacity_;
  std::vector<Numbered> waiting_;
  std::uint16_t last_added_ = 0;
  Numbered last_taken_;
  std::uint8_t were_waiting_ = 0;
};

}  // namespace ghould
