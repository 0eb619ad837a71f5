#include <algorithm>
#include <numeric>

#include <gmock/gmock.h>

#include "tests/network/rig.h"

namespace ghould {
namespace {

using Kind = client::Event::Kind;
using client::Status;
using testing::Each;
using testing::SizeIs;

Input walk_east() {
  return {.move_x = 32767};
}

Place place_on_server(const Rig& rig, const TestClient& player) {
  return rig.first_match().place_of(player.client.session().player);
}

TEST(Play, MatchesStartWhenNeededAndEndWhenEmpty) {
  Rig rig(yard_with(), {.players_per_match = 2});
  TestClient& ann = rig.join({.name = "ann"});
  TestClient& bob = rig.join({.name = "bob"});
  TestClient& cy = rig.join({.name = "cy"});
  const EntityId bobs_id = bob.client.session().player;
  EXPECT_THAT(rig.host.rooms().all(), SizeIs(2));
  EXPECT_THAT(cy.client.entities(), SizeIs(1));
  EXPECT_EQ(ann.client.name_of(bobs_id), "bob");
  EXPECT_EQ(bob.client.name_of(ann.client.session().player), "ann");

  bob.client.leave();
  cy.client.leave();
  ASSERT_TRUE(rig.run_until([&] { return !ann.events_of(Kind::leave).empty(); }, 1));
  EXPECT_EQ(ann.client.name_of(bobs_id), "bob");
  rig.run(3);
  EXPECT_EQ(ann.client.name_of(bobs_id), "");
  EXPECT_EQ(ann.find(bobs_id), nullptr);
  EXPECT_THAT(rig.host.rooms().all(), SizeIs(1));
}

TEST(Play, AClientThatVanishesLosesItsSeatAndOneThatOnlyWatchesKeepsIt) {
  Rig rig;
  const TestClient& watcher = rig.join();
  rig.join().frozen = true;
  rig.run(90 * kRigTickRate);
  EXPECT_EQ(rig.host.rooms().seats_taken(), 1U);
  EXPECT_TRUE(watcher.is(Status::playing));
}

TEST(Play, PredictionIsImmediateAndExactThroughDeathAndRespawn) {
  Rig rig(yard_with({monsters_of("ghoul", 1, Vec3(0, 0, -6))}));
  TestClient& player = rig.join();
  player.client.send_input(walk_east());
  EXPECT_GT(player.client.predicted_place().position.x, place_on_server(rig, player).position.x);

  player.steer = stroll(1);
  ASSERT_TRUE(rig.run_until([&] { return !player.events_of(Kind::death).empty(); }, 120));
  rig.run(kRigTickRate);
  EXPECT_EQ(player.client.predicted_place(), place_on_server(rig, player));
  rig.run(8 * kRigTickRate);
  EXPECT_THAT(player.events_of(Kind::spawn), SizeIs(2));
  EXPECT_GT(player.errors.size(), 200U);
  EXPECT_THAT(player.errors, Each(0.0F));
}

TEST(Play, SendingFasterMovesNobodyFasterAndPredictionIsPutRight) {
  Rig rig;
  TestClient& honest = rig.join();
  TestClient& hasty = rig.join();
  honest.steer = hasty.steer = walk_east;
  hasty.inputs_a_tick = 4;
  rig.run(3 * kRigTickRate);
  EXPECT_NEAR(place_on_server(rig, honest).position.x, 9, 0.31);
  EXPECT_NEAR(place_on_server(rig, hasty).position.x, 9, 0.31);
  EXPECT_GT(std::ranges::max(hasty.errors), 0.05F);

  hasty.steer = {};
  rig.run(kRigTickRate / 2);
  EXPECT_LT(place_on_server(rig, hasty).position.x, 10);
  EXPECT_EQ(hasty.client.predicted_place(), place_on_server(rig, hasty));
}

TEST(Play, OnALossyLinkNoInputIsLostAndEachEventComesOnce) {
  Rig rig(yard_with({monsters_of("wanderer", 6)}));
  const TestClient& witness = rig.join();
  Relay& relay = rig.add_relay();
  TestClient& player = rig.join({}, &relay);
  const Tick joined = player.client.tick();
  player.steer = stroll(2);
  relay.link.loss_percent = 15;
  rig.run(40 * kRigTickRate);
  const Tick cleared = witness.client.tick();
  relay.link.loss_percent = 0;
  rig.run(10 * kRigTickRate);

  const auto hits_seen_by = [&](const TestClient& client) {
    std::vector<std::tuple<Tick, EntityId, EntityId>> hits;
    for (const client::Event& event : client.events_of(Kind::damage)) {
      if (event.tick > joined && event.tick <= cleared) {
        hits.emplace_back(event.tick, event.subject, event.other);
      }
    }
    return hits;
  };
  EXPECT_GT(hits_seen_by(witness).size(), 10U);
  EXPECT_EQ(hits_seen_by(player), hits_seen_by(witness));
  EXPECT_GT(std::ranges::count(player.errors, 0.0F) * 100, std::ssize(player.errors) * 99);
}

TEST(Play, ALateJoinerIsToldOnceOfAClipThatIsAlreadyPlaying) {
  Rig rig(yard_with({monsters_of("ghoul", 1, Vec3(0, 0, -6))}));
  const TestClient& early = rig.join();
  const auto attacks_seen_by = [](const TestClient& client) {
    std::vector<Tick> starts;
    for (const client::Event& event : client.events_of(Kind::animation)) {
      if (client.client.session().catalog.clips[event.value].name == "attack") {
        starts.push_back(event.tick);
      }
    }
    return starts;
  };
  ASSERT_TRUE(rig.run_until([&] { return !attacks_seen_by(early).empty(); }));
  const TestClient& late = rig.join();
  EXPECT_GT(late.client.tick(), attacks_seen_by(early)[0] + 1);
  rig.run(kRigTickRate);
  EXPECT_THAT(attacks_seen_by(late), SizeIs(1));
  EXPECT_EQ(attacks_seen_by(late), attacks_seen_by(early));
}

TEST(Play, FourPlayersAndEightMonstersCostOneSmallDatagramATick) {
  Rig rig(yard_with({monsters_of("ghoul", 4),
                     monsters_of("wanderer", 4),
                     {.kind = MarkerKind::patrol, .count = 8}}));
  Relay& relay = rig.add_relay();
  for (int seat = 0; seat < 4; ++seat) {
    rig.join({}, seat == 0 ? &relay : nullptr).steer = stroll(seat);
  }
  relay.to_client.clear();
  constexpr int kSeconds = 60;
  rig.run(kSeconds * kRigTickRate);
  const std::size_t bytes = std::reduce(relay.to_client.begin(), relay.to_client.end()) / kSeconds;
  RecordProperty("bytes_per_second", static_cast<int>(bytes));
  EXPECT_LE(bytes, 2400U);
  // ENet's pings and their answers come on top, once in 2 s each way at most.
  EXPECT_LE(std::ssize(relay.to_client), kSeconds * (kRigTickRate + 1));
}

class PlayAmongThousands : public testing::TestWithParam<std::size_t> {};

TEST_P(PlayAmongThousands, EachSnapshotFitsOneDatagramAndEveryMonsterBecomesKnown) {
  Rig rig(yard_with({monsters_of("wanderer", 1500)}));
  Relay& relay = rig.add_relay();
  const TestClient& player = rig.join({.max_datagram = GetParam()}, &relay);
  relay.to_client.clear();
  constexpr int kTicks = 80;  // wanderers are harmless for their first 3 s, so there is no news
  rig.run(kTicks);
  EXPECT_THAT(relay.to_client, Each(testing::Le(GetParam())));
  EXPECT_LE(std::ssize(relay.to_client), kTicks + 4);
  EXPECT_GE(player.client.statistics().snapshots, kTicks - 1U);
  EXPECT_TRUE(rig.run_until([&] { return player.client.entities().size() == 1501; }));
}

INSTANTIATE_TEST_SUITE_P(Sizes, PlayAmongThousands,
                         testing::Values(net::kMinDatagram, net::kMaxDatagram));

TEST(Play, TicksAndInputNumbersWrapWithoutATrace) {
  Rig rig(yard_with(), {.max_players = 1});
  TestClient& player = rig.join();
  player.steer = stroll(3);
  rig.run(66'000);
  EXPECT_NEAR(player.client.tick(), rig.first_match().tick(), 1);
  EXPECT_GT(player.errors.size(), 65'600U);
  EXPECT_EQ(std::ranges::max(player.errors), 0);
}

}  // namespace
}  // namespace ghould
