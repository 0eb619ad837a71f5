// What update() draws and sends.

#include <gmock/gmock.h>

#include "client_stub/library/interpolator.h"
#include "tests/network/gamer.h"

namespace ghould {
namespace {

// Walks a circle of about 5 m, and so never stands still.
std::function<Input()> circling(const Timeline& time) {
  return [&time, start = time.now()] {
    Input input;
    input.set_move(
        direction_from_degrees(std::chrono::duration<float>(time.now() - start).count() * 35));
    return input;
  };
}

TEST(Interpolator, GlidesGuessesBrieflyAndNeverSlidesIntoARespawnOrIntoView) {
  const Catalog catalog{.clips = {{"walk", 1, true}, {"die", 0.1F, false}}};
  client::Interpolator interpolator(catalog, 10);
  const auto at = [](EntityId id, float x, std::uint16_t health = 1, Yaw facing = 0) {
    return EntityState{id, 0, {x, 0, 0}, facing, health, {health > 0 ? ClipId{0} : ClipId{1}}};
  };
  interpolator.record(10, std::array{at(1, 0, 1, 65000), at(2, 0, 0), at(3, 7)});
  interpolator.record(12, std::array{at(1, 1, 1, 536), at(2, 1), at(4, 9)});
  std::vector<client::Drawn> drawn;

  interpolator.draw(11, drawn);
  ASSERT_EQ(drawn.size(), 3U);
  EXPECT_EQ(drawn[0].state, at(1, 0.5));
  EXPECT_FLOAT_EQ(drawn[0].velocity.x, 5);
  EXPECT_NEAR(drawn[0].clip_time, 0.1, 1e-5);
  EXPECT_EQ(drawn[1].state, at(2, 0, 0));
  EXPECT_EQ(drawn[1].clip_time, 0.1F);
  EXPECT_EQ(drawn[2].state, at(3, 7));

  interpolator.draw(50, drawn);
  ASSERT_EQ(drawn.size(), 3U);
  EXPECT_FLOAT_EQ(drawn[0].state.position.x, 1.5);
  EXPECT_EQ(drawn[1].state, at(2, 1));
  EXPECT_EQ(drawn[2].state, at(4, 9));
}

TEST(Picture, OthersAndTheOwnPlayerMoveSmoothlyOverAPoorLink) {
  constexpr int kFrames = 4;
  Rig rig;
  rig.set_frames_a_tick(kFrames);
  Gamer other(rig);
  Gamer gamer(rig, {.link = kPoorLink});
  gamer.want = other.want = circling(rig);
  rig.run(3 * kRigTickRate);
  for (const EntityId id : {other.id(), gamer.id()}) {
    std::vector<float> speeds;
    gamer.on_frame = [&, last = gamer.drawn(id)->state.position]() mutable {
      const Vec3 position = gamer.drawn(id)->state.position;
      speeds.push_back(glm::distance(std::exchange(last, position), position) * kRigTickRate *
                       kFrames);
    };
    rig.run(20 * kRigTickRate);
    // Positions are whole centimetres, and a walk is 10 of them a tick.
    EXPECT_GT(std::ranges::count_if(speeds, [](float speed) { return std::abs(speed - 3) < 0.75; }),
              std::ssize(speeds) * 98 / 100);
    EXPECT_THAT(speeds, testing::Each(testing::AllOf(testing::Gt(0.5), testing::Lt(9))));
  }
}

TEST(Picture, TheDelayFollowsTheLinkAndTimeNeverRunsBackwards) {
  Rig rig;
  rig.set_frames_a_tick(4);
  Relay& relay = rig.add_relay();
  Gamer gamer(rig, {}, &relay);
  gamer.on_frame = [&, last = 0.0]() mutable {
    ASSERT_GE(gamer.picture.tick, std::exchange(last, gamer.picture.tick));
  };
  const auto delay_over = [&](const net::BadLink& link) {
    relay.link = link;
    rig.run(8 * kRigTickRate);
    return gamer.seat.client.link_quality().delay_ms;
  };
  EXPECT_NEAR(delay_over({}), 33, 9);
  EXPECT_GT(delay_over({.jitter_ms = 150}), 80);
  EXPECT_GT(delay_over({.rtt_ms = 600, .loss_percent = 40}), 90);
  delay_over({.loss_percent = 100});
  EXPECT_NEAR(gamer.picture.tick, gamer.seat.client.tick(), 3.01);
  EXPECT_NEAR(delay_over({}), 33, 9);
  EXPECT_NEAR(gamer.picture.tick, rig.first_match().tick() - 1, 1);
}

TEST(Picture, EventsComeInTheFrameThatShowsThemAndARespawnDoesNotSlide) {
  Rig rig(yard_with({monsters_of("ghoul", 1, Vec3(0, 0, -6))}));
  rig.set_frames_a_tick(4);
  Gamer gamer(rig, {.link = {.rtt_ms = 150}});
  gamer.want = [] { return Input{.move_x = 8000}; };
  int hits = 0;
  int jumps = 0;
  gamer.on_frame = [&, last = gamer.drawn(gamer.id())->state]() mutable {
    const EntityState own = gamer.drawn(gamer.id())->state;
    const bool is_hit =
        std::ranges::count(gamer.picture.events, client::Event::Kind::damage, &client::Event::kind);
    EXPECT_EQ(own.health < last.health, is_hit);
    hits += is_hit ? 1 : 0;
    if (glm::distance(own.position, last.position) > 0.05F) {
      EXPECT_TRUE(last.health == 0 && own.health > 0);
      ++jumps;
    }
    last = own;
  };
  ASSERT_TRUE(rig.run_until([&] { return jumps > 0; }, 60));
  EXPECT_EQ(hits, 3);
}

TEST(Picture, ALateJoinerSeesASlowClipAtItsPhase) {
  Rig rig(stage_of(
      LevelBuilder().floor({-5, -5}, {5, 5}),
      "marker = [{kind = 'player_spawn', at = [0, 0, 0]}, {kind = 'monster', type = 'slow'}]",
      {{"slow",
        "extends = 'wanderer'\nstates.spawning.seconds = 20\n"
        "clips.spawn = {length = 10, speed = 0.5}"}}));
  rig.join();
  rig.run(6 * kRigTickRate);
  const Gamer late(rig);
  const Monster& monster = rig.first_match().monsters()[0];
  const double seconds = (late.picture.tick - monster.animation.start) / kRigTickRate;
  EXPECT_GT(seconds, 6);
  EXPECT_NEAR(late.drawn(monster.id)->clip_time, seconds / 2, 1e-3);
}

// The rig gives 120 turns a second, so these are 120, 40, 20 and 10 frames a second.
class AtAnyFrameRate : public testing::TestWithParam<int> {};

TEST_P(AtAnyFrameRate, APlayerWalksAtFullSpeedAndEachPressOfOneFrameActsOnce) {
  Rig rig(stage_of(LevelBuilder()
                       .floor({-9, -3}, {40, 3})
                       .box({-1, 0, -3}, {-0.8, 3, -0.8})
                       .box({-1, 0, 0.8}, {-0.8, 3, 3}),
                   "marker = [{kind = 'player_spawn', at = [0.3, 0, 0]},"
                   "{kind = 'door', at = [-0.9, 0, 0], facing = 90}]"));
  rig.set_frames_a_tick(4);
  Gamer gamer(rig, {.link = {.rtt_ms = 60}});
  gamer.turns_a_frame = GetParam();
  Random random(1);
  int presses = 0;
  gamer.want = [&, rest = 0]() mutable {
    Input input;
    if (--rest < 0 && presses < 40) {
      input.press(Button::use);
      ++presses;
      rest = 1 + static_cast<int>(random.below(30 / GetParam()));
    }
    return input;
  };
  rig.run(15 * kRigTickRate);
  EXPECT_EQ(presses, 40);
  EXPECT_EQ(gamer.seat.events_of(client::Event::Kind::cue).size(), 40U);

  gamer.want = [] { return Input{.move_x = 32767}; };
  rig.run(2 * kRigTickRate);
  const float start = rig.first_match().place_of(gamer.id()).position.x;
  rig.run(8 * kRigTickRate);
  EXPECT_NEAR(rig.first_match().place_of(gamer.id()).position.x - start, 24, 0.11);
  EXPECT_THAT(gamer.seat.errors, testing::Each(0.0F));
}

INSTANTIATE_TEST_SUITE_P(Turns, AtAnyFrameRate, testing::Values(1, 3, 6, 12));

// How far the prediction is ahead of the server is how long inputs wait there.
float lead_in_ticks(const Rig& rig, const Gamer& gamer) {
  return glm::distance(gamer.seat.client.predicted_place().position,
                       rig.first_match().place_of(gamer.id()).position) /
         0.1F;
}

TEST(Pacing, ABacklogThatAHiccupLeftIsWorkedOffOnTheMove) {
  Rig rig;
  rig.set_frames_a_tick(2);
  Gamer gamer(rig);
  gamer.want = circling(rig);
  rig.run(kRigTickRate);
  gamer.seat.frozen = true;
  rig.run(6);
  gamer.seat.frozen = false;
  rig.run(10);
  EXPECT_GT(lead_in_ticks(rig, gamer), 4.5);
  rig.run(6 * kRigTickRate);
  EXPECT_LT(lead_in_ticks(rig, gamer), 2.5);
  EXPECT_THAT(gamer.seat.errors, testing::Each(0.0F));
}

TEST(Pacing, AClockThatRunsFastOrSlowNeitherFillsTheBufferNorLosesThePicture) {
  for (const double rate : {0.99, 1.01}) {
    Rig rig;
    rig.set_frames_a_tick(2);
    const auto clock = [&rig, rate, start = rig.now()] {
      return start + std::chrono::duration_cast<net::Duration>((rig.now() - start) * rate);
    };
    client::Client client({.address = rig.address().text(), .clock = clock});
    double drawn_tick = 0;
    rig.on_each_tick([&, want = circling(rig)] {
      drawn_tick = client.update(want()).tick;
      ASSERT_THAT(client.statistics().prediction_errors_m, testing::Each(0.0F));
    });
    rig.run(120 * kRigTickRate);
    EXPECT_NEAR(drawn_tick, rig.first_match().tick() - 1, 1.5);
  }
}

}  // namespace
}  // namespace ghould
