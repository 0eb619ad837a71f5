#include "tests/host/fates.h"

namespace ghould {
namespace {

TEST(Drain, AnEmptyServerStopsAtOnce) {
  Rig rig;
  rig.host.drain();
  rig.run(1);
  EXPECT_TRUE(rig.host.has_stopped());
}

TEST(Drain, PlayersAreWarnedAndPlayOnUntilTheTimeIsUp) {
  Rig rig;
  const TestClient& player = rig.join();
  const Puppet& loading = rig.welcomed_puppet();
  EXPECT_FALSE(player.client.closing_in());
  rig.host.drain();
  expect_every_snapshot(rig, player, 20);
  EXPECT_THAT(player.client.closing_in(), testing::Optional(testing::FloatNear(5, 0.1F)));
  EXPECT_EQ(rig.fate_of(loading), net::Reason::shutting_down);
  EXPECT_EQ(rig.host.vitals().state, Vitals::State::draining);
  expect_refusal(rig, {}, net::Reason::shutting_down);

  const TestClient& back = rig.join({.secret = player.client.session().secret});
  rig.run(2);
  EXPECT_THAT(back.client.closing_in(), testing::Optional(testing::FloatNear(4.5F, 0.6F)));
  EXPECT_FALSE(rig.host.has_stopped());
  rig.run(5 * kRigTickRate);
  EXPECT_TRUE(rig.host.has_stopped());
  EXPECT_EQ(back.client.end_reason(), "the server is shutting down");
}

TEST(Drain, EndsWithTheLastMatch) {
  Rig rig;
  TestClient& player = rig.join();
  rig.host.drain();
  rig.run(kRigTickRate);
  player.client.leave();
  rig.run(2);
  EXPECT_TRUE(rig.host.has_stopped());
}

}  // namespace
}  // namespace ghould
