#include <gmock/gmock.h>

#include "tests/network/live_server.h"

namespace ghould {
namespace {

TEST(Serve, TwoHeadlessClientsPrintTheSameAttackOnTheSameTick) {
  const TempDir folder;
  const LiveServer server({"--port", "0", "--level", write_ambush(folder)});
  const Words arguments{"--headless", "--connect", server.address};
  Process first(program_path("ghoul-client"), arguments);
  ASSERT_TRUE(first.wait_for_line("welcome")) << first.err();
  Process second(program_path("ghoul-client"), arguments);
  const auto attack = second.wait_for_line(R"("clip":"attack")");
  ASSERT_TRUE(attack) << second.err();
  EXPECT_THAT(*attack, testing::HasSubstr(R"("tick":)"));
  EXPECT_TRUE(first.wait_for_line(*attack)) << first.out();
}

}  // namespace
}  // namespace ghould
