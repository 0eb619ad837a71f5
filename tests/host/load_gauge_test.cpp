#include "server/host/load_gauge.h"

#include <deque>

#include <gtest/gtest.h>

namespace ghould {
namespace {

// An endless crowd wants seats, and each client plays half a second later. Returns how
// many got in before the first was refused.
std::size_t admitted_in_a_rush(double share_for_a_client) {
  LoadGauge gauge;
  std::deque<std::size_t> seats(15);  // on each of the last ticks
  for (int tick = 0; tick < 300; ++tick) {
    std::size_t taken = seats.back();
    while (taken < seats.back() + gauge.seats_a_tick() &&
           gauge.outlook(taken) == LoadGauge::Outlook::has_room) {
      ++taken;
    }
    if (gauge.outlook(taken) == LoadGauge::Outlook::overloaded) {
      return taken;
    }
    seats.push_back(taken);
    seats.pop_front();
    gauge.note_tick(share_for_a_client * static_cast<double>(seats.front()), seats.front());
  }
  return 0;
}

TEST(LoadGauge, ARushStopsALittleShortOfWhatTheThreadsCanCarry) {
  for (const double capacity : {600, 1500, 4000, 10'000}) {
    const double share = static_cast<double>(admitted_in_a_rush(1 / capacity)) / capacity;
    EXPECT_GT(share, 0.75) << capacity;
    EXPECT_LT(share, 1) << capacity;
  }
}

TEST(LoadGauge, OnePauseTurnsNobodyAway) {
  LoadGauge gauge;
  for (int tick = 0; tick < 1000; ++tick) {
    gauge.note_tick(0.7, 2000);
  }
  gauge.note_tick(100, 2000);
  EXPECT_EQ(gauge.outlook(2000), LoadGauge::Outlook::has_room);
}

}  // namespace
}  // namespace ghould
