#pragma once

#include <array>
#include <optional>
#include <utility>

#include "protocol/nav/nav_mesh.h"
#include "server/world/cue.h"

namespace ghould {

// One guard's calls to headquarters. They go one at a time, the most urgent first, and count for
// nothing until they end.
class Radio {
 public:
  struct Call {
    Cue kind = Cue::check_in;
    Place place;
  };

  // Real news cuts off a routine call, which is then made afterwards.
  void queue(const Call& call, Tick now, Tick call_takes) {
    waiting_[slot(call.kind)] = call.place;
    if (!speaking_ || (*speaking_ <= Cue::nothing_found && call.kind > *speaking_)) {
      speaking_ = call.kind;
      ends_ = now + call_takes;
    }
  }

  bool has_queued(Cue kind) const { return waiting_[slot(kind)].has_value(); }
  bool is_silent() const { return !speaking_; }
  bool is_ending(Tick now) const { return speaking_ && now >= ends_; }

  // For when is_ending().
  Call finish(Tick now, Tick call_takes) {
    const Call call{*speaking_, *std::exchange(waiting_[slot(*speaking_)], std::nullopt)};
    speaking_.reset();
    for (std::size_t index = 0; index < waiting_.size(); ++index) {
      speaking_ = waiting_[index] ? static_cast<Cue>(kFirst + index) : speaking_;
    }
    ends_ = now + call_takes;
    return call;
  }

 private:
  static constexpr auto kFirst = static_cast<std::size_t>(Cue::check_in);
  static constexpr auto kLast = static_cast<std::size_t>(Cue::body);

  static std::size_t slot(Cue kind) { return static_cast<std::size_t>(kind) - kFirst; }

  std::optional<Cue> speaking_;
  Tick ends_ = 0;
  std::array<std::optional<Place>, kLast - kFirst + 1> waiting_;
};

}  // namespace ghould
