#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>

#include "protocol/net/clock.h"

namespace ghould {

// How many samples fell at or below each bound and above the one before. The last count is of
// those above every bound.
struct Distribution {
  static constexpr std::size_t kBounds = 12;
  using Bounds = std::array<double, kBounds>;

  void add(double sample) {
    ++counts[std::ranges::lower_bound(bounds, sample) - bounds.begin()];
    sum += sample;
  }

  Bounds bounds{};
  std::array<std::uint64_t, kBounds + 1> counts{};
  double sum = 0;
};

// What a server says of itself. Totals run from its start.
struct Vitals {
  enum class State : std::uint8_t { starting, serving, draining };
  // By a name that is a literal in the code, and never a user's text.
  using Totals = std::map<std::string_view, std::uint64_t>;

  static constexpr Distribution::Bounds kTickSeconds{0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004,
                                                     0.008,  0.016,   0.025,  0.033, 0.05,  0.1};
  static constexpr Distribution::Bounds kTripSeconds{0.01, 0.02, 0.04, 0.06, 0.08, 0.1,
                                                     0.15, 0.2,  0.3,  0.5,  1,    2};
  static constexpr Distribution::Bounds kLossRatios{0,    0.005, 0.01, 0.02, 0.03, 0.05,
                                                    0.08, 0.1,   0.15, 0.25, 0.5,  0.75};

  // With every name that will be counted, as a rate cannot be taken of a count that appears at 1.
  static Vitals at_start();

  State state = State::starting;
  // Whether a new player would get in: it is serving, and neither full nor overloaded.
  bool has_room = false;
  // The loop turns at least four times a second, even when the server is empty.
  net::Time last_turn;

  std::size_t matches = 0;
  std::size_t players = 0;  // connected
  std::size_t spectators = 0;
  std::size_t held_seats = 0;
  std::size_t handshakes = 0;
  // What counts towards the limit: all of the above people, and those who are loading the level.
  std::size_t seats_taken = 0;
  std::size_t seats = 0;
  std::size_t monsters = 0;
  std::size_t stuck_monsters = 0;
  double load = 0;  // the share of the time between ticks that a tick takes, smoothed

  std::uint64_t overruns = 0;  // ticks that took longer than the time between ticks
  Distribution tick_seconds{kTickSeconds};
  std::map<std::string_view, Distribution> phase_seconds;
  // One sample for each connected client each second.
  Distribution round_trip_seconds{kTripSeconds};
  Distribution loss_ratio{kLossRatios};

  std::uint64_t joins = 0;
  std::uint64_t bytes_received = 0;  // UDP payload
  std::uint64_t bytes_sent = 0;
  Totals refusals;       // of those who had not joined, by reason
  Totals disconnects;    // of those who had, by reason
  Totals discards;       // of datagrams and messages, by cause
  Totals matches_ended;  // by cause
};

// Where the tick thread leaves its vitals for any other to read.
class VitalsBoard {
 public:
  void post(const Vitals& vitals) {
    const std::lock_guard lock(mutex_);
    vitals_ = vitals;
  }
  Vitals read() const {
    const std::lock_guard lock(mutex_);
    return vitals_;
  }

 private:
  mutable std::mutex mutex_;
  Vitals vitals_;
};

}  // namespace ghould
