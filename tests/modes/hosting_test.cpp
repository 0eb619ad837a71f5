#include <stdexcept>

#include "server/replay/replay.h"
#include "tests/modes/puppet_mode.h"
#include "tests/support/temp_dir.h"

namespace ghould {
namespace {

using client::Status;

// A client, and every message that it has had.
struct Listener {
  Listener(Rig& rig, client::Options options, const Relay* relay = nullptr)
      : player(rig.join(std::move(options), relay)) {
    rig.on_each_tick(
        [this] { std::ranges::copy(player.client.messages(), std::back_inserter(heard)); });
  }

  TestClient& player;
  std::vector<std::string> heard;
};

TEST(HostedMode, MessagesGoBothWaysOnceAndInOrderOverABadLinkWithAKey) {
  const auto keys = net::KeyRing::generate();
  Rig rig(walled_yard("puppet"), {.keys = keys});
  strings().on_message = [](game::Match& match, game::Id player, std::string_view bytes) {
    match.send(player, bytes);
  };
  const auto options = [&](const char* name) {
    return client::Options{
        .token = net::mint_token(
            keys, {{}, rig.wall_time(), rig.wall_time() + net::kUsualTokenLife, name})};
  };
  Listener ann(rig, options("ann"),
               &rig.add_relay({.rtt_ms = 100, .loss_percent = 10, .duplicate_percent = 10}));
  const Listener bob(rig, options("bob"));
  std::vector<std::string> sent;
  for (int count = 0; count < 50; ++count) {
    EXPECT_TRUE(ann.player.client.send_message(
        sent.emplace_back(400 - 8 * count, static_cast<char>(count))));
    rig.run(1);
  }
  rig.run(10 * kRigTickRate);
  EXPECT_EQ(ann.heard, sent);
  EXPECT_THAT(bob.heard, testing::IsEmpty());
  EXPECT_THROW(ann.player.client.send_message(std::string(401, 'x')), std::runtime_error);
}

TEST(HostedMode, ALateJoinerGetsTheStateAndEveryThing) {
  Rig rig(walled_yard("puppet"));
  EntityId thing = kNoEntity;
  strings().on_tick = [&](game::Match& match) {
    match.share_state(match.tick() < 20 ? "early" : "late");
    thing = thing != kNoEntity ? thing : match.spawn_thing("pickup", {15, 0, 15});
  };
  const TestClient& first = rig.join();
  EXPECT_EQ(first.client.mode_state(), "early");
  rig.run(30);
  const TestClient& late = rig.join();
  EXPECT_EQ(first.client.mode_state(), "late");
  EXPECT_EQ(late.client.mode_state(), "late");
  ASSERT_NE(late.find(thing), nullptr);
  EXPECT_EQ(late.client.session().catalog.types[late.find(thing)->type].role, Role::thing);
}

TEST(HostedMode, AClientPredictsExactlyAtANewSpeed) {
  Rig rig(walled_yard("puppet"));
  TestClient& ann = rig.join({}, &rig.add_relay({.rtt_ms = 100}));
  strings().on_tick = [&](game::Match& match) {
    match.set_speed(ann.client.session().player, 1.7F);
  };
  ann.steer = stroll(3);
  rig.run(kRigTickRate);
  ann.errors.clear();
  rig.run(5 * kRigTickRate);
  EXPECT_EQ(ann.client.session().movement.pace, 1.7F);
  EXPECT_THAT(ann.errors, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(0.0F)));
}

TEST(HostedMode, AKickAndTheEndComeAfterTheLastWords) {
  Rig rig(walled_yard("puppet"));
  strings().on_message = [](game::Match& match, game::Id player, std::string_view bytes) {
    match.broadcast(bytes);
    bytes == "kick" ? match.kick(player) : match.end();
  };
  Listener ann(rig, {}, &rig.add_relay({.rtt_ms = 100}));
  Listener bob(rig, {});
  ann.player.client.send_message("kick");
  rig.run(kRigTickRate);
  EXPECT_EQ(ann.player.client.end_reason(), "the game has removed the player");
  EXPECT_THAT(ann.heard, testing::ElementsAre("kick"));
  EXPECT_EQ(strings().told.back(), "leave");
  EXPECT_EQ(rig.host.vitals().seats_taken, 1U);

  bob.player.client.send_message("end");
  rig.run(kRigTickRate);
  EXPECT_EQ(bob.player.client.end_reason(), "the match is over");
  EXPECT_THAT(bob.heard, testing::ElementsAre("kick", "end"));
  EXPECT_EQ(rig.host.vitals().matches_ended.at("mode"), 1U);
  EXPECT_EQ(rig.host.vitals().matches, 0U);
}

TEST(HostedMode, HearsWhatAPlayerSaysAsTheyLeave) {
  Rig rig(walled_yard("puppet"));
  strings().on_message = [](game::Match& /*match*/, game::Id /*player*/, std::string_view bytes) {
    strings().told.emplace_back(bytes);
  };
  // One leaves another behind, and one is the last.
  for (TestClient* player : {&rig.join(), &rig.join()}) {
    strings().told.clear();
    player->client.send_message("good");
    player->client.send_message("bye");
    player->client.leave();
    rig.run(3);
    EXPECT_THAT(strings().told, testing::ElementsAre("good", "bye", "leave"));
  }
  EXPECT_EQ(rig.host.vitals().seats_taken, 0U);
}

TEST(HostedMode, ItsEndIsNoFailureToAPlayerWhoIsStillLoading) {
  Rig rig(walled_yard("puppet"));
  rig.join();
  const Puppet& loading = rig.welcomed_puppet();
  strings().on_tick = [](game::Match& match) { match.end(); };
  EXPECT_EQ(rig.fate_of(loading), net::Reason::match_over);
}

TEST(HostedMode, OneThatThrowsEndsItsOwnMatchAndNoOther) {
  Rig rig(walled_yard("puppet"));
  strings().on_message = [](game::Match& /*match*/, game::Id /*player*/,
                            std::string_view /*bytes*/) { throw std::out_of_range("a slip"); };
  TestClient& unlucky = rig.join({.match = "one"});
  const TestClient& other = rig.join({.match = "two"});
  unlucky.client.send_message("");
  rig.run(kRigTickRate);
  EXPECT_EQ(unlucky.client.end_reason(), net::Farewell{net::Reason::match_failed}.text());
  EXPECT_TRUE(other.is(Status::playing));
  EXPECT_EQ(rig.host.vitals().matches_ended.at("exception"), 1U);
}

TEST(HostedMode, SoDoesOneThatThrowsAnythingAtAllAsItsLastPlayerLeaves) {
  Rig rig(walled_yard("puppet"));
  TestClient& last = rig.join();
  strings().on_tick = [](game::Match& match) {
    if (match.all(game::Entity::Kind::player).empty()) {
      throw 7;  // NOLINT(*-exception-baseclass): as a game's code might
    }
  };
  last.client.leave();
  rig.run(2);
  EXPECT_EQ(rig.host.vitals().matches_ended.at("exception"), 1U);
  EXPECT_TRUE(rig.join().is(Status::playing));
}

TEST(HostedMode, APlayerWhoseSeatIsHeldLetsGoOfUse) {
  Rig rig(walled_yard("puppet"));
  TestClient& ann = rig.join();
  ann.steer = [] { return Input{.buttons = static_cast<std::uint8_t>(Button::use)}; };
  rig.run(5);
  const Player& player = rig.first_match().player(ann.client.session().player);
  EXPECT_TRUE(player.input.holds(Button::use));
  ann.frozen = true;
  rig.run(11 * kRigTickRate);
  EXPECT_FALSE(player.input.holds(Button::use));
}

TEST(RecordedMode, ReplaysWithItsMessagesAndItsChance) {
  const auto stage = walled_yard("puppet");
  strings().on_message = [](game::Match& match, game::Id player, std::string_view bytes) {
    match.spawn_monster(bytes, {static_cast<float>(match.random() * 10), 0, -9});
    match.random() < 0.3 ? match.kick(player) : match.set_speed(player, 2);
  };
  const TempDir folder;
  std::uint64_t hash = 0;
  {
    RecordingFolder recordings(folder.path(), 1 << 24, false);
    Match match(stage, 5);
    Recorder recorder(match, recordings.start(match, 1));
    for (int turn = 0; turn < 20; ++turn) {
      recorder.end_turn();
      match.deliver(match.add_player("ann"), turn % 2 == 0 ? "ghoul" : "brute");
      match.step();
    }
    recorder.finish();
    hash = match.hash();
    EXPECT_EQ(match.monster_count(), 20U);
  }
  Replay replay(*std::filesystem::directory_iterator(folder.path()));
  while (replay.advance()) {
  }
  EXPECT_FALSE(replay.divergence());
  EXPECT_EQ(replay.hash(), hash);
}

}  // namespace
}  // namespace ghould
