#include <gmock/gmock.h>

#include "tests/network/rig.h"

namespace ghould {
namespace {

// Goes through the handshake with `hello`, as far as the server lets it.
Puppet& knock(Rig& rig, net::Hello hello) {
  Puppet& puppet = rig.challenged_puppet();
  hello.cookie = cookie_of(puppet);
  puppet.say(net::encode(hello));
  EXPECT_TRUE(rig.run_until([&] { return puppet.farewell || puppet.messages.size() > 1; }));
  if (!puppet.farewell) {
    puppet.say(net::encode(net::Ready{}));
    EXPECT_TRUE(rig.run_until([&] { return puppet.farewell || puppet.messages.size() > 2; }));
  }
  return puppet;
}

net::Joined joined_of(const Puppet& puppet) {
  return std::get<net::Joined>(net::decode_server_message(puppet.messages.at(2)));
}

TEST(Seats, ASecretTakesTheCharacterFromItsOldConnectionEvenOnAFullServer) {
  Rig rig(yard_with(), {.max_players = 1});
  const Puppet& first = knock(rig, {.name = "Ada"});
  const net::Joined before = joined_of(first);
  net::Secret wrong = *before.secret;
  ++wrong[1];
  EXPECT_EQ(rig.fate_of(knock(rig, {.secret = wrong})), net::Reason::unknown_secret);
  EXPECT_FALSE(first.farewell);

  const net::Joined after =
      joined_of(knock(rig, {.name = "someone else", .secret = before.secret}));
  EXPECT_EQ(after.player, before.player);
  EXPECT_EQ(after.players.at(0).name, "Ada");
  EXPECT_EQ(rig.fate_of(first), net::Reason::replaced);
  EXPECT_EQ(rig.host.rooms().seats_taken(), 1);
}

TEST(Seats, ALostPlayersSeatIsHeldForThirtySecondsAndACleanLeaveFreesItAtOnce) {
  Rig rig(yard_with(), {.max_players = 1});
  Puppet& lost = knock(rig, {.name = "Ada"});
  lost.endpoint.close(*lost.peer, net::Reason::timed_out);
  rig.run(28 * kRigTickRate);
  EXPECT_EQ(rig.fate_of(knock(rig, {.name = "Bo"})), net::Reason::server_full);
  rig.run(3 * kRigTickRate);
  EXPECT_TRUE(rig.host.rooms().all().empty());
  EXPECT_EQ(rig.fate_of(knock(rig, {.secret = joined_of(lost).secret})),
            net::Reason::unknown_secret);

  Puppet& polite = knock(rig, {.name = "Bo"});
  EXPECT_NE(joined_of(polite).secret, joined_of(lost).secret);
  polite.endpoint.close(*polite.peer, net::Reason::left);
  rig.run(3);
  EXPECT_EQ(rig.host.rooms().seats_taken(), 0);
}

TEST(Seats, OneThatIsReclaimedIsNoLongerCountingDown) {
  Rig rig;
  Puppet& lost = knock(rig, {.name = "Ada"});
  lost.endpoint.close(*lost.peer, net::Reason::timed_out);
  rig.run(20 * kRigTickRate);
  const Puppet& back = knock(rig, {.secret = joined_of(lost).secret});
  rig.run(20 * kRigTickRate);
  EXPECT_FALSE(back.farewell);
  EXPECT_EQ(rig.host.rooms().seats_taken(), 1);
}

TEST(Spectators, AreRefusedUnlessTheServerAllowsThem) {
  Rig rig;
  EXPECT_EQ(rig.fate_of(knock(rig, {.name = "eye", .spectate = true})), net::Reason::no_spectators);
}

TEST(Spectators, HaveNoCharacterOrSeatAndAloneAreToldWhatMonstersThink) {
  Rig rig(yard_with({monsters_of("ghoul", 1, Vec3(0, 0, -19))}),
          {.players_per_match = 1, .allow_spectators = true});
  const Puppet& spectator = knock(rig, {.name = "eye", .spectate = true});
  const Puppet& player = knock(rig, {.name = "Ada"});
  rig.run(kRigTickRate);
  EXPECT_EQ(joined_of(spectator).player, kNoEntity);
  EXPECT_FALSE(joined_of(spectator).secret);
  EXPECT_EQ(rig.host.rooms().all().size(), 1);

  const auto insight =
      std::get<net::Insight>(net::decode_server_message(spectator.messages.back()));
  const net::Thought& ghoul = insight.thoughts.at(0);
  EXPECT_EQ(ghoul.state, "chase");
  EXPECT_EQ(ghoul.target, joined_of(player).player);
  EXPECT_EQ(ghoul.sight_range, 20);
  EXPECT_THAT(ghoul.route, testing::ElementsAre(rig.first_match().place_of(ghoul.target).position));
  for (const auto& message : player.messages) {
    EXPECT_FALSE(std::holds_alternative<net::Insight>(net::decode_server_message(message)));
  }
}

}  // namespace
}  // namespace ghould
