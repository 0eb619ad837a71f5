#include "server/page/channel.h"

#include <gmock/gmock.h>

#include "protocol/messages/plain_text.h"
#include "server/page/event_list.h"
#include "server/page/shell_word.h"
#include "server/page/sight_walls.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using testing::ElementsAre;

TEST(PageChannel, KeepsOnlyChangesAndEndsThoseWhoAreGone) {
  Channel channel(3, 1000);
  channel.set_all(1, {{1, {5}}, {2, {7}}});
  channel.set_all(3, {{1, {5}}, {2, {8}}});
  channel.set_all(6, {{1, {5}}});
  EXPECT_THAT(channel.tracks().at(1), ElementsAre(Channel::Key{1, {5}}));
  EXPECT_THAT(channel.tracks().at(2),
              ElementsAre(Channel::Key{1, {7}}, Channel::Key{3, {8}}, Channel::Key{6, {}}));
  EXPECT_FALSE(channel.is_thinned());
}

TEST(PageChannel, PastItsBudgetEqualsOneThatWasAlwaysSparse) {
  constexpr std::size_t kBudget = 600;
  const auto fill = [](Channel channel) {
    for (Tick now = 1; now <= 5000; ++now) {
      for (EntityId id = 1; id <= 4; ++id) {
        channel.set(now, id, {static_cast<int>(now * id / 50)});
      }
    }
    return channel;
  };
  const Channel thinned = fill(Channel(1, kBudget));
  EXPECT_TRUE(thinned.is_thinned());
  EXPECT_THAT(thinned.tracks().at(4).size() * 3 * 4,
              testing::AllOf(testing::Gt(kBudget / 3), testing::Le(kBudget)));
  EXPECT_EQ(thinned.tracks(), fill(Channel(thinned.stride(), 1'000'000)).tracks());
}

TEST(PageChannel, TakesOnlySoManyEntities) {
  Channel channel(1, 100);
  for (EntityId id = 0; id <= Channel::kMostTracks; ++id) {
    channel.set(1, id, {1});
  }
  EXPECT_EQ(channel.tracks().size(), Channel::kMostTracks);
  EXPECT_TRUE(channel.has_left_some_out());
}

TEST(PageEvents, AreThinnedEvenlyOverTheMatch) {
  EventList list;
  for (Tick now = 0; now < 3 * EventList::kMostEvents; ++now) {
    list.offer(now, {});
  }
  EXPECT_EQ(list.one_in(), 4);
  EXPECT_EQ(list.entries().size(), 3 * EventList::kMostEvents / 4);
  EXPECT_EQ(list.entries().back().tick, 3 * EventList::kMostEvents - 4);
}

TEST(PageWalls, AreTheUprightFacesThatBlockSight) {
  TriangleMesh mesh{.vertices = {{0, 0, 0}, {4, 0, 0}, {4, 3, 0}, {0, 3, 0}, {0, 0, 4}},
                    .triangles = {{0, 1, 2}, {0, 2, 3}, {0, 4, 1}}};
  EXPECT_THAT(SightWalls(mesh).faces, ElementsAre(SightWalls::Face{0, 0, 80, 0, 0, 60}));
  mesh.parts.front().blocks = Blocks::walking;
  EXPECT_THAT(SightWalls(mesh).faces, testing::IsEmpty());
}

TEST(ShellWord, ComesThroughAShellUnchanged) {
  for (const std::string text : {"", "plain.ghr", "two words", "it's", "$(echo a) `echo b` $HOME",
                                 "a;b|c&d>e*!#~\\\"", "é\u2028", "\xff\x1b[0m\t"}) {
    const std::string word = shell_word(text);
    EXPECT_EQ(net::plain_text(word), word);
    EXPECT_EQ(run_process("sh", {"-c", "printf '[%s]' " + word}).out, "[" + text + "]");
  }
  EXPECT_EQ(run_process("bash", {"-c", "printf %s " + shell_word("a\nb")}).out, "a\nb");
}

}  // namespace
}  // namespace ghould
