#include "protocol/geometry.h"

#include <numbers>

#include <gtest/gtest.h>

namespace ghould {
namespace {

constexpr double kRadiansInDegree = std::numbers::pi / 180;

TEST(Geometry, DirectionsAgreeWithTheCLibrary) {
  for (int step = -10'000; step <= 10'000; ++step) {
    const float degrees = static_cast<float>(step) * 0.37F;
    const Vec2 direction = direction_from_degrees(degrees);
    ASSERT_NEAR(direction.x, std::sin(degrees * kRadiansInDegree), 1e-7);
    ASSERT_NEAR(direction.y, std::cos(degrees * kRadiansInDegree), 1e-7);
  }
}

TEST(Geometry, QuarterTurnsAreExact) {
  EXPECT_EQ(direction_from_degrees(0), Vec2(0, 1));
  EXPECT_EQ(direction_from_degrees(90), Vec2(1, 0));
  EXPECT_EQ(direction_from_degrees(-180), Vec2(0, -1));
  EXPECT_EQ(direction_from_degrees(630), Vec2(-1, 0));
}

TEST(Geometry, EveryYawSurvivesBeingADirectionOfAnyLength) {
  for (int yaw = 0; yaw < 65'536; ++yaw) {
    const float length = yaw % 2 == 0 ? 1e-6F : 1e4F;
    ASSERT_EQ(yaw_from_direction(direction_from_yaw(static_cast<Yaw>(yaw)) * length), yaw);
  }
  EXPECT_EQ(yaw_from_direction(Vec2(0)), 0);
  EXPECT_EQ(yaw_from_direction({-1e-9F, 1}), 0);
}

}  // namespace
}  // namespace ghould
