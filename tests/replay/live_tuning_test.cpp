// Through the real server, whose recording must then replay.

#include <csignal>

#include "tests/replay/recorded.h"

namespace ghould {
namespace {

// An imp stands facing the player from 40 m, and creeps after them while it sees them.
class LiveTuning : public testing::Test {
 protected:
  void SetUp() override {
    folder_.write("yard.obj", yard().obj());
    write_level("");
    write_imp();
    server_.emplace(Words{"--port", "0", "--level", folder_.path() / "yard.toml", "--monsters",
                          folder_.path() / "monsters", "--record", folder_.path() / "tapes",
                          "--tell-everything", "--drain-seconds", "0"});
    player_ = &join();
  }

  void TearDown() override { EXPECT_FALSE(recording().divergence()); }

  void write_level(const std::string& changes) {
    save("yard.toml", "mesh = 'yard.obj'\n" + changes + "\n" + spawn_point({0, 0, 20}) +
                          monster("imp", "imp", {0, 0, -20}));
  }

  struct Imp {
    int health = 100;
    int range = 10;
    double speed = 0.1;
    double radius = 0.3;
    std::string state = "hunt";
    std::string clip = "creep";
  };
  void write_imp() { write_imp(Imp()); }
  void write_imp(const Imp& imp) {
    save("monsters/imp.toml",
         fmt::format(R"(health = {0}
      radius = {3}
      eye_height = 1.7
      first_state = "watch"
      sight = {{ range = {1}, cone = 90 }}
      persistence.forget_after = 0.1
      clips = {{ idle = {{ length = 1 }}, {5} = {{ length = 1 }} }}
      states.watch = {{ kind = "wait", clip = "idle", next.{4} = {{ has_target = true }} }}
      states.{4} = {{ kind = "pursue", speed = {2}, clip = "{5}", next.watch.has_target = false }})",
                     imp.health, imp.range, imp.speed, imp.radius, imp.state, imp.clip));
  }

  // In one step, so that the server never reads a part of it.
  void save(const std::string& name, const std::string& text) {
    std::filesystem::create_directories(folder_.path() / "monsters");
    std::filesystem::rename(folder_.write("draft", text), folder_.path() / name);
  }

  TestClient& join() {
    TestClient& player = server_->add_client();
    EXPECT_TRUE(server_->run_until([&] { return imp_for(player) != nullptr; }));
    return player;
  }

  static const EntityState* imp_for(const TestClient& player) {
    return player.is(client::Status::playing) ? player.find(1) : nullptr;
  }
  const EntityState& imp() const { return *imp_for(*player_); }
  static const Catalog::Type& type_for(const TestClient& player) {
    return player.client.session().catalog.types.at(imp_for(player)->type);
  }
  bool comes_to_play(const TestClient& player, const std::string& clip) {
    return server_->run_until([&] {
      return player.client.session().catalog.clips.at(imp_for(player)->animation.clip).name == clip;
    });
  }
  // Over the next second.
  float speed() {
    const Tick start = player_->client.tick();
    const Vec3 from = imp().position;
    EXPECT_TRUE(server_->run_until([&] { return player_->client.tick() >= start + kRigTickRate; }));
    return glm::distance(from, imp().position) * kRigTickRate /
           static_cast<float>(player_->client.tick() - start);
  }
  std::vector<std::string> logged(const std::string& event) const {
    std::vector<std::string> found;
    std::istringstream lines(server_->process.err());
    for (std::string line; std::getline(lines, line);) {
      if (line.find(event) != std::string::npos) {
        found.push_back(line);
      }
    }
    return found;
  }
  Replay recording() {
    if (!server_->process.wait(Process::Timeout(0))) {
      server_->process.send_signal(SIGTERM);
    }
    EXPECT_EQ(server_->process.wait(), 0);
    return played(files_in(folder_.path() / "tapes").at(0));
  }

  TempDir folder_;
  std::optional<LiveServer> server_;
  TestClient* player_ = nullptr;
};

TEST_F(LiveTuning, SightAndSpeedTakeEffectInTheMiddleOfAChase) {
  EXPECT_EQ(speed(), 0);
  write_imp({.range = 50});
  ASSERT_TRUE(comes_to_play(*player_, "creep"));
  EXPECT_LT(speed(), 0.2);
  write_imp({.health = 50, .range = 50, .speed = 1});
  ASSERT_TRUE(server_->run_until([&] { return imp().health == 50; }));
  EXPECT_NEAR(speed(), 1, 0.2);
  write_imp({.range = 1});
  EXPECT_TRUE(comes_to_play(*player_, "idle"));
}

TEST_F(LiveTuning, NewClipsAndNumbersReachConnectedAndLaterClients) {
  write_imp({.health = 77, .range = 50, .radius = 0.75, .clip = "slither"});
  ASSERT_TRUE(comes_to_play(*player_, "slither"));
  for (const TestClient* player : {player_, &join()}) {
    EXPECT_TRUE(comes_to_play(*player, "slither"));
    EXPECT_EQ(imp_for(*player)->health, 77);
    EXPECT_EQ(type_for(*player).max_health, 77);
    EXPECT_EQ(type_for(*player).radius, 0.75F);
  }
  EXPECT_EQ(recording().match()->body_of(1).radius, 0.75F);
}

TEST_F(LiveTuning, AMonsterWhoseStateIsRemovedStartsOver) {
  write_imp({.range = 50});
  ASSERT_TRUE(comes_to_play(*player_, "creep"));
  write_imp({.range = 50, .state = "stalk", .clip = "tiptoe"});
  ASSERT_TRUE(comes_to_play(*player_, "tiptoe"));
  EXPECT_EQ(recording().match()->monster(1).node().name, "stalk");
}

TEST_F(LiveTuning, ALevelFilesOwnChangesAreFollowedToo) {
  write_level("monsters.imp.health = 60");
  EXPECT_TRUE(server_->run_until([&] { return imp().health == 60; }));
}

TEST_F(LiveTuning, ABadFileKeepsTheOldValuesAndIsLoggedOnce) {
  const std::string good = folder_.read("monsters/imp.toml");
  std::size_t complaints = 0;
  for (const auto& [text, place] : {std::pair{good.substr(0, good.find("cone")), "imp.toml:5"},
                                    {"helth = 5\n" + good, "imp.toml:1"},
                                    {"\nstaff = true\n" + good, "imp.toml:2"}}) {
    save("monsters/imp.toml", text);
    ASSERT_TRUE(server_->run_until([&] { return logged("reload_failed").size() > complaints; }));
    EXPECT_THAT(logged("reload_failed").at(complaints++), HasSubstr(place));
  }
  EXPECT_EQ(speed() + speed(), 0);
  EXPECT_EQ(logged("reload_failed").size(), complaints);
  EXPECT_THAT(logged("monsters_reloaded"), IsEmpty());
  write_imp({.health = 5});
  EXPECT_TRUE(server_->run_until([&] { return imp().health == 5; }));
}

}  // namespace
}  // namespace ghould
