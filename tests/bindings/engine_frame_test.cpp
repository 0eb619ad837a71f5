#include "client_stub/c/engine_frame.h"

#include <glm/trigonometric.hpp>
#include <gmock/gmock.h>

namespace ghould::client {
namespace {

using testing::FieldsAre;

const EngineFrame gltf(GHOULD_FRAME_GLTF);
const EngineFrame unity(GHOULD_FRAME_UNITY);
const EngineFrame unreal(GHOULD_FRAME_UNREAL);

TEST(EngineFrame, PointsAreScaledAndDirectionsAreNot) {
  EXPECT_THAT(gltf.point({1, 2, -3}), FieldsAre(1, 2, -3));
  EXPECT_THAT(unity.point({1, 2, -3}), FieldsAre(-1, 2, -3));
  EXPECT_THAT(unreal.point({1, 2, -3}), FieldsAre(100, -300, 200));
  EXPECT_THAT(unreal.direction({1, 2, -3}), FieldsAre(1, -3, 2));
}

TEST(EngineFrame, AYawLooksAlongTheConvertedDirection) {
  const auto degrees = [](float towards, float from) {
    return glm::degrees(std::atan2(towards, from));
  };
  for (const Yaw yaw : std::initializer_list<Yaw>{0, 5000, 20000, 40000, 60000}) {
    const Vec3 ours = at_height(direction_from_yaw(yaw), 0);
    EXPECT_NEAR(gltf.yaw(yaw), degrees(ours.x, ours.z), 0.01);
    EXPECT_NEAR(unity.yaw(yaw), degrees(unity.direction(ours).x, unity.direction(ours).z), 0.01);
    EXPECT_NEAR(unreal.yaw(yaw), degrees(unreal.direction(ours).y, unreal.direction(ours).x), 0.01);
  }
}

TEST(EngineFrame, OneIntentIsOneInputInEveryFrame) {
  const Input meant = gltf.input({{0.25F, 9, -0.5F}, {3, 5, 4}, GHOULD_CROUCH, GHOULD_USE, 1}, {});
  const auto near = [](int value) {
    return testing::AllOf(testing::Gt(value - 3), testing::Lt(value + 3));
  };
  EXPECT_THAT(meant, FieldsAre(8192, -16384, near(6712), Gait::crouch, near(8192), 255, 4, 0));
  EXPECT_EQ(unity.input({{-0.25F, 9, -0.5F}, {-3, 5, 4}, GHOULD_CROUCH, GHOULD_USE, 1}, {}), meant);
  EXPECT_EQ(unreal.input({{0.25F, -0.5F, 9}, {3, 4, 5}, GHOULD_CROUCH, GHOULD_USE, 2}, {}), meant);
}

TEST(EngineFrame, AVectorOfAnyLengthKeepsItsDirection) {
  const Input plain = gltf.input({{1, 0, 0}, {0, 1, 1}}, {});
  EXPECT_EQ(gltf.input({{3e38F, 0, 0}, {0, 3e38F, 3e38F}}, {}), plain);
  EXPECT_EQ(gltf.input({{1, 0, 0}, {0, 1e-30F, 1e-30F}}, {}), plain);
}

TEST(EngineFrame, NoAimKeepsTheLast) {
  const Input last{.move_x = 5, .facing = 700, .pitch = -80};
  EXPECT_EQ(unity.input({}, last), (Input{.facing = 700, .pitch = -80}));
}

}  // namespace
}  // namespace ghould::client
