#include "server/level/node_marker.h"
#include "tests/check/checked.h"

namespace ghould {
namespace {

TEST(NodeSpelling, IsLooseOnlyOnAnEmpty) {
  for (const char* name : {"Player_Spawn", "Exit.001", "monster (ghoul)", "Door (open=true)"}) {
    EXPECT_TRUE(marker_of_node(name, {}, true)) << name;
    EXPECT_FALSE(marker_of_node(name, {}, false)) << name;
  }
  const Properties properties{{"kind", "Monster"}};
  EXPECT_TRUE(marker_of_node("X", properties, true));
  EXPECT_FALSE(marker_of_node("X", properties, false));
}

TEST(NodeSpelling, SparesTheEmptiesThatEditorsLeave) {
  for (const char* name : {"Camera", "Door", "Monster", "Monster(Clone)", "Camera (left)"}) {
    EXPECT_FALSE(marker_of_node(name, {}, true)) << name;
  }
}

TEST(NodeFacing, MayBeAKey) {
  EXPECT_EQ(marker_of_node("exit", {{"facing", "90"}}, true)->facing, 90);
  EXPECT_EQ(marker_of_node("exit(facing=-45)", {}, true)->facing, -45);
  EXPECT_EQ(marker_of_node("exit", {}, true)->facing, std::nullopt);
}

}  // namespace
}  // namespace ghould
