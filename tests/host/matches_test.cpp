#include <numeric>
#include <set>

#include "protocol/error.h"
#include "server/content/load_stage.h"
#include "tests/host/fates.h"

namespace ghould {
namespace {

using net::Reason;

std::shared_ptr<const Stage> floor_called(std::string name, float half_width) {
  Level level = LevelBuilder()
                    .floor(Vec2(-half_width), Vec2(half_width))
                    .bake({.cell_size = 0.3F}, {{.kind = MarkerKind::player_spawn}});
  level.name = std::move(name);
  return load_stage(std::move(level), kRigTickRate);
}

std::vector<std::size_t> match_sizes(const Rig& rig) {
  std::vector<std::size_t> sizes;
  for (const auto& [number, room] : rig.host.rooms().all()) {
    sizes.push_back(room.player_count());
  }
  return sizes;
}

TEST(Matches, ANamedOneTakesThoseWhoNameItAndNoStranger) {
  Rig rig;
  const TestClient& first = rig.join({.name = "ann", .match = "cellar"});
  rig.join({.name = "stranger"});
  rig.join({.name = "other", .match = "attic"});
  const TestClient& second = rig.join({.name = "bob", .match = "cellar"});
  EXPECT_THAT(match_sizes(rig), testing::ElementsAre(2, 1, 1));
  EXPECT_EQ(second.client.session().match, "cellar");
  EXPECT_EQ(second.client.name_of(first.client.session().player), "ann");
}

TEST(Matches, AFullNamedOneRefusesAndItsNameIsFreeOnceItIsEmpty) {
  Rig rig(yard_with(), {.players_per_match = 1});
  TestClient& first = rig.join({.match = "cellar"});
  expect_refusal(rig, {.match = "cellar"}, Reason::match_full);
  first.client.leave();
  rig.run(2);
  EXPECT_EQ(rig.host.vitals().matches, 0U);
  EXPECT_EQ(rig.host.vitals().matches_ended.at("empty"), 1U);
  EXPECT_LT(rig.join({.match = "cellar"}).client.tick(), 5U);
}

TEST(Matches, NobodyCanLieInWaitInOneThatATokenWillName) {
  const auto keys = net::KeyRing::generate();
  Rig rig(yard_with(), {.keys = keys});
  const auto token_for = [&](std::string player, std::string match) {
    const net::WallTime now = rig.wall_time();
    return net::mint_token(
        keys, {{}, now, now + net::kUsualTokenLife, std::move(player), std::move(match)});
  };
  rig.join({.token = token_for("squatter", ""), .match = "final"});
  rig.join({.token = token_for("ann", "final")});
  rig.join({.token = token_for("bob", "final")});
  EXPECT_THAT(match_sizes(rig), testing::ElementsAre(1, 2));
}

TEST(Matches, WhoeverCreatesOneChoosesItsLevel) {
  Rig rig({floor_called("yard", 10), floor_called("field", 20)}, {}, nullptr);
  const auto level_for = [&](client::Options options) {
    return rig.join(std::move(options)).client.session().level_name;
  };
  EXPECT_EQ(level_for({.match = "ours", .level = "field"}), "field");
  EXPECT_EQ(level_for({.match = "ours", .level = "yard"}), "field");
  EXPECT_EQ(level_for({.level = "field"}), "field");
  EXPECT_EQ(level_for({}), "yard");
  EXPECT_EQ(level_for({.level = "yard"}), "yard");
  EXPECT_THAT(match_sizes(rig), testing::ElementsAre(2, 1, 2));
  expect_refusal(rig, {.level = "moon"}, Reason::unknown_level);
}

TEST(Matches, TwoLevelsOfOneNameAreRefused) {
  EXPECT_THROW(Rig({floor_called("yard", 10), floor_called("yard", 20)}, {}, nullptr), Error);
}

TEST(Matches, ASpectatorWatchesANamedOneOnlyByNamingIt) {
  Rig rig(yard_with(), {.allow_spectators = true});
  const EntityId player = rig.join({.name = "ann", .match = "cellar"}).client.session().player;
  EXPECT_EQ(rig.join({.spectate = true}).client.name_of(player), "");
  EXPECT_EQ(rig.join({.spectate = true, .match = "cellar"}).client.name_of(player), "ann");
  expect_refusal(rig, {.spectate = true, .match = "attic"}, Reason::unknown_match);
  EXPECT_EQ(rig.host.vitals().spectators, 2U);
}

TEST(Matches, TheirHashesAreTheSameWithAnyNumberOfWorkers) {
  const auto stage = yard_with({monsters_of("ghoul", 4), monsters_of("wanderer", 4)});
  const auto hashes_with = [&](int threads) {
    Rig rig(stage, {.seed = 7, .threads = threads});
    for (int player = 0; player < 48; ++player) {
      rig.join().steer = stroll(player);
    }
    rig.run(10 * kRigTickRate);
    std::vector<std::uint64_t> hashes;
    for (const auto& [number, room] : rig.host.rooms().all()) {
      hashes.push_back(room.match().hash());
    }
    return hashes;
  };
  const std::vector<std::uint64_t> hashes = hashes_with(1);
  EXPECT_EQ(std::set(hashes.begin(), hashes.end()).size(), 12U);
  EXPECT_EQ(hashes_with(2), hashes);
  EXPECT_EQ(hashes_with(8), hashes);
}

TEST(Matches, ASecondServerCannotShareThePort) {
  const HostSettings settings{.threads = 4};
  const Port first(net::Address::loopback(), settings);
  EXPECT_GE(first.size(), 4U);
  EXPECT_THROW(Port(first.address(), settings), Error);
}

TEST(Vitals, CountLinksBytesAndMonsters) {
  Rig rig(yard_with({monsters_of("civilian", 3)}));
  Relay& relay = rig.add_relay({.rtt_ms = 200});
  TestClient& player = rig.join({}, &relay);
  player.steer = stroll(1);
  relay.link.loss_percent = 20;
  rig.run(60 * kRigTickRate);
  const Vitals& vitals = rig.host.vitals();
  const auto mean = [](const Distribution& samples) {
    return samples.sum /
           static_cast<double>(std::reduce(samples.counts.begin(), samples.counts.end()));
  };
  EXPECT_NEAR(mean(vitals.loss_ratio), 0.2, 0.04);
  EXPECT_NEAR(mean(vitals.round_trip_seconds), 0.25, 0.06);
  EXPECT_GT(vitals.bytes_sent, player.client.statistics().bytes_received);
  EXPECT_GT(vitals.bytes_received, 40U * 40 * kRigTickRate);
  EXPECT_EQ(vitals.players, 1U);
  EXPECT_EQ(vitals.monsters, 3U);
  EXPECT_EQ(vitals.stuck_monsters, 0U);
}

TEST(Vitals, CountAMonsterThatMakesNoHeadway) {
  Rig rig(stage_of(LevelBuilder().floor({-30, -30}, {30, 30}),
                   "marker = [{kind = 'monster', type = 'snail'}]",
                   {{"snail", "extends = 'civilian'\nstates.stroll.speed = 0.05"}}));
  rig.join();
  rig.run(7 * kRigTickRate);
  EXPECT_EQ(rig.host.vitals().stuck_monsters, 1U);
}

}  // namespace
}  // namespace ghould
