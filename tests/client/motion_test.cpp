#include <gtest/gtest.h>

#include "client_stub/sample/view/camera.h"
#include "client_stub/sample/view/presence.h"

namespace ghould::sample {
namespace {

TEST(Presence, FadesInAndThenOutWhereItWasLastSeen) {
  constexpr float kQuarter = Presence::kFadeSeconds / 4;
  const std::array picture{client::Drawn{{.id = 7, .position = {3, 0, 0}}}};
  Presence presence;
  presence.advance(kQuarter, picture);
  EXPECT_FLOAT_EQ(presence.entries().at(7).opacity, 0.25F);
  presence.advance(9, picture);
  EXPECT_EQ(presence.entries().at(7).opacity, 1);

  presence.advance(2 * kQuarter, {});
  EXPECT_FLOAT_EQ(presence.entries().at(7).opacity, 0.5F);
  EXPECT_EQ(presence.entries().at(7).drawn.state.position.x, 3);
  presence.advance(kQuarter, picture);
  EXPECT_FLOAT_EQ(presence.entries().at(7).opacity, 0.75F) << "one that returns does not blink";
  presence.advance(Presence::kFadeSeconds, {});
  EXPECT_TRUE(presence.entries().empty());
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
