#include <gtest/gtest.h>

#include "client_stub/library/server_clock.h"
#include "server/host/input_buffer.h"
#include "server/host/tick_schedule.h"
#include "tests/network/rig.h"

namespace ghould {
namespace {

using namespace std::chrono_literals;

TEST(TickSchedule, KeepsItsRateWhenEveryWakeIsLate) {
  TickSchedule schedule(50);
  const net::Time start(1h);
  int ticks = 0;
  for (net::Time now = start; now < start + 10s; now = schedule.next() + 7ms) {
    ticks += schedule.take(now) ? 1 : 0;
    EXPECT_FALSE(schedule.take(now));
  }
  EXPECT_EQ(ticks, 500);
}

TEST(TickSchedule, GivesUpTheTimeLostToAStall) {
  TickSchedule schedule(50);
  EXPECT_TRUE(schedule.take(net::Time(1h)));
  EXPECT_TRUE(schedule.take(net::Time(1h + 5s)));
  EXPECT_EQ(schedule.next(), net::Time(1h + 5s + 20ms));
}

TEST(InputBuffer, UsesEachInputOnceHoweverItIsRepeatedOrReordered) {
  InputBuffer buffer(30);
  const Input first{.move_x = 1};
  const Input second{.move_x = 2};
  buffer.add({.newest = 2, .count = 2, .inputs = {first, second}});
  buffer.add({.newest = 1, .count = 1, .inputs = {first}});
  EXPECT_EQ(buffer.take().value().input, first);
  buffer.add({.newest = 2, .count = 2, .inputs = {first, second}});
  EXPECT_EQ(buffer.take().value().input, second);
  EXPECT_FALSE(buffer.take());
  EXPECT_EQ(buffer.last_taken(), 2);
}

TEST(InputBuffer, WorksOffABacklogWhileThePlayerStandsStill) {
  InputBuffer buffer(30);
  const Input move{.move_x = 1};
  buffer.add({.newest = 6, .count = 6, .inputs = {Input(), Input(), Input(), Input(), move, move}});
  EXPECT_EQ(buffer.take().value().input, Input());
  EXPECT_EQ(buffer.last_taken(), 4);
  EXPECT_EQ(buffer.take().value().input, move);
  EXPECT_EQ(buffer.take().value().input, move);
}

TEST(InputBuffer, SkipsNothingThatCouldMoveThePlayerAlongAPassage) {
  InputBuffer buffer(30);
  Input use;
  use.press(Button::use);
  buffer.add({.newest = 4, .count = 4, .inputs = {use, use, Input(), Input()}});
  for (int number = 1; number <= 4; ++number) {
    buffer.take(number > 2);
    EXPECT_EQ(buffer.last_taken(), number);
  }
}

TEST(InputBuffer, NeitherLosesNorRepeatsAPressWhenInputsComeThriceAsFast) {
  Random random(1);
  InputBuffer buffer(30);
  std::array<int, 2> presses{};
  std::array<bool, 2> held{};
  const auto count = [&](std::size_t end, const Input& input) {
    presses[end] += input.holds(Button::use) && !held[end] ? 1 : 0;
    held[end] = input.holds(Button::use);
  };
  for (std::uint16_t number = 1; number <= 3000; ++number) {
    Input input{.move_x = static_cast<std::int16_t>(number / 100 % 2)};
    if (number % 20 <= random.below(2)) {
      input.press(Button::use);
    }
    count(0, input);
    buffer.add({.newest = number, .count = 1, .inputs = {input}});
    if (number % 3 == 0) {
      count(1, buffer.take().value().input);
    }
  }
  while (const auto taken = buffer.take()) {
    count(1, taken->input);
  }
  EXPECT_GE(presses[0], 150);
  EXPECT_EQ(presses[1], presses[0]);
}

class ServerClockThatDrifts : public testing::TestWithParam<double> {};

TEST_P(ServerClockThatDrifts, GivesTrueAgesForAnHourAndDoesNotMistakeADelayForDrift) {
  const net::Time start(1000h);
  const auto stamp_at = [&](net::Time time) {
    const auto elapsed = std::chrono::duration_cast<net::Duration>((time - start) * GetParam());
    return net::milliseconds_of<std::uint16_t>(net::Time(12345ms + elapsed));
  };
  client::ServerClock clock;
  net::Time made = start;
  const auto age_after = [&](net::Duration way_up, net::Duration way_down) {
    made += 100'300us;
    clock.stamped_before(stamp_at(made), made + way_down);
    clock.stamped_after(stamp_at(made), made - way_up);
    return clock.age_ms(stamp_at(made), made + way_down);
  };
  while (made < start + 1h) {
    ASSERT_NEAR(age_after(40ms, 40ms), 40, 1.5);
  }
  while (made < start + 1h + 30s) {
    ASSERT_NEAR(age_after(40ms, 300ms), 300, 5);
  }
}

INSTANTIATE_TEST_SUITE_P(Rates, ServerClockThatDrifts, testing::Values(0.99995, 1, 1.00005));

TEST(SnapshotAge, CountsTheTimeThatASnapshotWaitsForItsClient) {
  Rig rig;
  TestClient& player = rig.add_client(rig.address());
  // With no time passing, each round trip takes none, and the client's clock is exact.
  for (int round = 0; round < 50; ++round) {
    rig.host.step();
    player.take_turn();
  }
  ASSERT_TRUE(rig.run_until([&] { return player.is(client::Status::playing); }));
  player.frozen = true;
  rig.run(4);
  rig.skip(10ms);
  player.client.poll();
  const std::vector<float>& ages = player.client.statistics().snapshot_ages_ms;
  ASSERT_EQ(ages.size(), 4U);
  EXPECT_NEAR(ages.front(), 110, 1);
  EXPECT_NEAR(ages.back(), 10, 1);
}

}  // namespace
}  // namespace ghould
