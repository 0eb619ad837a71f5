#include "server/content/load_stage.h"
#include "server/replay/recorder.h"
#include "tests/replay/recorded.h"

namespace ghould {
namespace {

DataFiles with_imp(const std::string& changes) {
  DataFiles data = bundled_data();
  data.add(
      std::array{DataText{DataText::Kind::monster, "imp.toml", "extends = 'ghoul'\n" + changes}});
  return data;
}

class NetworkedRecording : public testing::Test {
 protected:
  void tune(const DataFiles& data) {
    tuning_ = retune(*stage_, tuning_ ? *tuning_ : stage_->rules(), data);
    rig_->host.retune({tuning_});
    rig_->run(kRigTickRate);
  }

  // Stops the server, and gives the replay of its one match.
  Replay replayed() {
    const Tick tick = rig_->first_match().tick();
    const std::uint64_t hash = rig_->first_match().hash();
    rig_.reset();
    recordings_.reset();
    Replay replay = played(files_in(folder_.path()).at(0));
    EXPECT_FALSE(replay.divergence()) << replay.divergence()->tick << replay.divergence()->cause;
    EXPECT_EQ(replay.tick(), tick);
    EXPECT_EQ(replay.hash(), hash);
    return replay;
  }

  TempDir folder_;
  std::shared_ptr<const Stage> stage_ = stage_of(LevelBuilder().floor({-15, -15}, {15, 15}),
                                                 R"(monsters.hound.extends = "ghoul"
         marker = [{kind = "monster", type = "imp", count = 4}, {kind = "monster", type = "hound"},
                   {kind = "monster", type = "guard", count = 3}, {kind = "reinforcement"}])",
                                                 {{"imp", "extends = 'ghoul'"}});
  std::shared_ptr<const Rules> tuning_;
  std::optional<RecordingFolder> recordings_{std::in_place, folder_.path(), 1 << 30, false};
  std::optional<Rig> rig_{std::in_place, Stages{stage_}, HostSettings(), nullptr, &*recordings_};
};

TEST_F(NetworkedRecording, ReplaysThroughJoinsLeavesOutagesRewoundShotsAndTunings) {
  Relay& relay = rig_->add_relay({.rtt_ms = 120});
  TestClient& gunner = rig_->join({}, &relay);
  gunner.frame = [&gunner, walk = stroll(1)] {
    Input input = walk();
    input.press(Button::shoot);
    return gunner.client.update(input);
  };
  TestClient& leaver = rig_->join();
  leaver.steer = stroll(2);
  rig_->run(3 * kRigTickRate);
  tune(with_imp("states.chase.speed = 8\nradius = 0.6"));
  leaver.client.leave();
  relay.link.loss_percent = 100;
  ASSERT_TRUE(rig_->run_until([&] { return gunner.is(client::Status::reconnecting); }, 30));
  tune(with_imp("health = 30\nclips.run = { length = 1 }\nstates.chase.clip = 'run'"));
  relay.link.loss_percent = 0;
  ASSERT_TRUE(rig_->run_until([&] { return gunner.is(client::Status::playing); }));
  rig_->join().steer = stroll(3);
  rig_->run(5 * kRigTickRate);
  EXPECT_THAT(gunner.client.session().catalog.clips,
              Contains(testing::Field(&Catalog::Clip::name, "run")));

  EXPECT_EQ(replayed().match()->rules().retunings, 2);
  int rewound_shots = 0;
  RecordingReader reader(files_in(folder_.path()).at(0));
  while (const auto reel = reader.next_reel()) {
    for (const Turn& turn : reel->turns) {
      rewound_shots +=
          static_cast<int>(std::ranges::count_if(turn.commands, [](const Command& command) {
            const auto* steer = std::get_if<command::Steer>(&command);
            return steer != nullptr && steer->input.buttons != 0 && steer->input.rewind > 0;
          }));
    }
  }
  EXPECT_GT(rewound_shots, 0);
}

TEST_F(NetworkedRecording, ReplaysAMatchThatStartedAfterTuningsAndDeletions) {
  DataFiles data = with_imp("health = 30");
  data.add(std::array{DataText{DataText::Kind::overrides, "level.toml",
                               "monsters.hound = { extends = 'ghoul', health = 40 }"}});
  tune(data);
  tune(bundled_data());
  rig_->join().steer = stroll(1);
  rig_->run(3 * kRigTickRate);
  EXPECT_EQ(rig_->first_match().monsters()[0].type->health, 30);
  EXPECT_FALSE(replayed().opening().tuning.empty());
}

TEST(Recorder, KeepsTheRemovalOfAMonster) {
  const TempDir folder;
  const auto stage = yard_with({monsters_of("ghoul", 3)});
  Match match(stage, 1);
  {
    RecordingFolder recordings(folder.path(), 1 << 30, false);
    Recorder recorder(match, recordings.start(match, 1));
    recorder.end_turn();
    match.remove_monster(match.monsters()[1].id);
    match.step();
    recorder.finish();
  }
  const Replay replay = played(files_in(folder.path()).at(0));
  EXPECT_FALSE(replay.divergence());
  EXPECT_EQ(replay.poses().size(), 2);
}

}  // namespace
}  // namespace ghould
