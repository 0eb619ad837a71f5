#include <gtest/gtest.h>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/view/timeline.h"

namespace ghould::sample {
namespace {

// Feeds a timeline a snapshot each tick, bar those that are `lost`, and draws four frames a tick.
template <typename StateAt>
std::vector<Pose> watch(Tick first, int ticks, StateAt state_at, int lost = -1) {
  Timeline timeline(30);
  std::vector<Pose> frames;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick != lost) {
      timeline.record(first + tick, std::array{state_at(tick)});
    }
    for (int frame = 0; frame < 4; ++frame) {
      timeline.advance(1.0F / 120);
      frames.push_back(timeline.poses().at(0));
    }
  }
  return frames;
}

TEST(Timeline, MovesEvenlyThroughALostSnapshotAndAWrappingTick) {
  const auto walking = [](int tick) {
    return EntityState{.id = 1, .position = {0.1F * static_cast<float>(tick), 0, 0}};
  };
  const auto frames = watch(Tick{0} - 50, 100, walking, 70);
  for (std::size_t frame = 40; frame < frames.size(); ++frame) {
    ASSERT_NEAR(frames[frame].state.position.x - frames[frame - 1].state.position.x, 0.025, 0.003);
  }
  EXPECT_NEAR(frames.back().state.position.x, 9.9 - 0.1 * Timeline::kDelayTicks, 0.1);
}

TEST(Timeline, JumpsOnARespawnAndTurnsTheShortWay) {
  const auto frames = watch(0, 20, [](int tick) {
    return tick < 10 ? EntityState{.id = 1, .facing = 65'000}
                     : EntityState{.id = 1, .position = {50, 0, 0}, .facing = 500};
  });
  for (const Pose& pose : frames) {
    EXPECT_TRUE(pose.state.position.x == 0 || pose.state.position.x == 50);
    EXPECT_TRUE(pose.state.facing >= 65'000 || pose.state.facing <= 500);
  }
  EXPECT_EQ(frames.back().state.position.x, 50);
}

TEST(Timeline, JoinsASlowClipPartWayThrough) {
  Timeline timeline(30);
  timeline.record(1062, std::array{EntityState{.animation = {.start = 1000, .speed = 0.5F}}});
  EXPECT_FLOAT_EQ(timeline.poses().at(0).clip_seconds, 1);
}

TEST(Timeline, CatchesUpAfterAStall) {
  Timeline timeline(30);
  for (Tick tick = 0; tick <= 300; ++tick) {
    timeline.record(tick, std::array{EntityState{.health = static_cast<std::uint16_t>(tick)}});
  }
  timeline.advance(0.01F);
  EXPECT_GT(timeline.poses().at(0).state.health, 290);
}

TEST(Camera, CentresThePlayerWithZDownTheScreen) {
  Camera camera;
  camera.set_screen({1280, 720});
  camera.follow({100, 0, 50}, 0.01F);
  EXPECT_EQ(camera.to_screen({100, 50}), Vec2(640, 360));
  EXPECT_EQ(camera.to_screen({101, 52}), Vec2(680, 440));
  EXPECT_EQ(camera.to_plan({680, 440}), Vec2(101, 52));
}

TEST(Camera, GlidesAfterAStepAndLimitsItsZoom) {
  Camera camera;
  camera.set_screen({1280, 720});
  camera.follow({1, 0, 0}, 0.05F);
  EXPECT_GT(camera.focus().x, 0.1F);
  EXPECT_LT(camera.focus().x, 0.9F);
  camera.zoom(1000);
  EXPECT_FLOAT_EQ(camera.pixels_per_metre(), 90);
  camera.zoom(-1000);
  EXPECT_FLOAT_EQ(camera.pixels_per_metre(), 8);
}

}  // namespace
}  // namespace ghould::sample
