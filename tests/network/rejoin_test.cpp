// The client's half of reconnecting.

#include <gmock/gmock.h>

#include "tests/network/gamer.h"

namespace ghould {
namespace {

TEST(Rejoin, AfterAnOutageTheClientTakesItsCharacterAgainByItself) {
  Rig rig;
  Relay& relay = rig.add_relay(kPoorLink);
  Gamer gamer(rig, {}, &relay);
  const EntityId id = gamer.id();
  const NavMesh* nav = gamer.seat.client.session().nav.get();
  gamer.want = [] { return Input{.move_x = 32767}; };
  rig.run(2 * kRigTickRate);
  relay.link.loss_percent = 100;
  rig.run(25 * kRigTickRate);
  EXPECT_TRUE(gamer.seat.is(client::Status::reconnecting));
  EXPECT_NE(gamer.drawn(id), nullptr);

  relay.link = kPoorLink;
  ASSERT_TRUE(rig.run_until([&] { return gamer.seat.is(client::Status::playing); }, 5));
  EXPECT_EQ(gamer.id(), id);
  EXPECT_EQ(gamer.seat.client.session().nav.get(), nav);
  EXPECT_NEAR(gamer.drawn(id)->state.position.x, 6, 0.7);
  gamer.seat.errors.clear();
  rig.run(2 * kRigTickRate);
  EXPECT_NEAR(rig.first_match().place_of(id).position.x, 11.5, 0.7);
  EXPECT_THAT(gamer.seat.errors, testing::Each(0.0F));
}

TEST(Rejoin, AStallShowsLongBeforeTheClientReconnects) {
  Rig rig;
  Relay& relay = rig.add_relay();
  const Gamer gamer(rig, {}, &relay);
  relay.link.loss_percent = 100;
  rig.run(kRigTickRate / 2);
  EXPECT_TRUE(gamer.seat.is(client::Status::playing));
  EXPECT_NEAR(gamer.seat.client.link_quality().silence_ms, 500, 40);
  relay.link = {};
  rig.run(2);
  EXPECT_EQ(gamer.seat.client.link_quality().silence_ms, 0);
}

TEST(Rejoin, AGameThatHungReturnsToo) {
  Rig rig;
  Gamer gamer(rig);
  const EntityId id = gamer.id();
  gamer.seat.frozen = true;
  rig.run(20 * kRigTickRate);
  gamer.seat.frozen = false;
  rig.run(12 * kRigTickRate);
  EXPECT_TRUE(gamer.seat.is(client::Status::playing));
  EXPECT_EQ(gamer.id(), id);
  EXPECT_NEAR(gamer.picture.tick, rig.first_match().tick(), 3);
}

TEST(Rejoin, ACallThatWasAnsweredLateDoesNotSpoilTheRoundTrip) {
  Rig rig;
  rig.set_frames_a_tick(4);
  Relay& relay = rig.add_relay({.rtt_ms = 2000});
  const Gamer gamer(rig, {}, &relay);
  relay.link = {};
  rig.run(8 * kRigTickRate);
  EXPECT_LT(gamer.seat.client.link_quality().rtt_ms, 100);
}

TEST(Rejoin, TheClientGivesUpWhenTheServerWouldHave) {
  Rig rig;
  Relay& relay = rig.add_relay();
  const Gamer gamer(rig, {}, &relay);
  relay.link.loss_percent = 100;
  rig.run(39 * kRigTickRate);
  EXPECT_TRUE(gamer.seat.is(client::Status::reconnecting));
  rig.run(2 * kRigTickRate);
  EXPECT_EQ(gamer.seat.client.end_reason(), "the connection timed out");
}

TEST(Rejoin, AClientKilledWhileShootingIsRefusedWithAWrongSecretAndReturnsWithTheRightOne) {
  Rig rig;
  const TestClient& witness = rig.join();
  Gamer killed(rig);
  killed.want = [] {
    Input input{.move_x = 32767};
    input.press(Button::shoot);
    return input;
  };
  rig.run(kRigTickRate);
  killed.seat.frozen = true;
  rig.run(kRigTickRate / 2);
  const auto shots = witness.events_of(client::Event::Kind::cue).size();
  EXPECT_GT(shots, 1U);

  const net::Secret secret = killed.seat.client.session().secret.value();
  const TestClient& impostor =
      rig.add_client(rig.address(), {.secret = net::Secret{secret[0], secret[1] + 1}});
  ASSERT_TRUE(rig.run_until([&] { return impostor.is(client::Status::ended); }));
  EXPECT_EQ(impostor.client.end_reason(), net::Farewell{net::Reason::unknown_secret}.text());

  const Gamer returned(rig, {.secret = secret});
  rig.run(kRigTickRate);
  EXPECT_EQ(returned.id(), killed.id());
  EXPECT_NEAR(returned.drawn(returned.id())->state.position.x, 3, 0.3);
  EXPECT_EQ(witness.events_of(client::Event::Kind::cue).size(), shots);
}

}  // namespace
}  // namespace ghould
