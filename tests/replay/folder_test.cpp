// Whatever becomes of the disk, matches go on.

#include <csignal>

#include <sys/resource.h>

#include "server/replay/disk_budget.h"
#include "tests/replay/recorded.h"

namespace ghould {
namespace {

constexpr const char* kOldest = "2020-01-01T00-00-00Z-match-1.ghr";

TEST(DiskBudget, DeletesNothingUnlessItRotates) {
  const TempDir folder;
  folder.write(kOldest, std::string(60, 'x'));
  folder.write("notes.txt", std::string(500, 'x'));
  DiskBudget budget(folder.path(), 100, false);
  EXPECT_TRUE(budget.spend(40));
  EXPECT_FALSE(budget.spend(41));
  EXPECT_EQ(files_in(folder.path()).size(), 2);
}

TEST(DiskBudget, RotatesOnlyTheServersOwnFinishedFilesOldestFirst) {
  const TempDir folder;
  const auto file = [&](const char* name) { return folder.write(name, std::string(10, 'x')); };
  const std::vector kept{file("2019-01-01T00-00-00Z-match-1 copy 2.ghr"),
                         file("2019-01-01T00-00-00Z-match-1-bug-2.ghr"), file(kOldest),
                         file("best.ghr")};
  const auto older = file("2021-01-01T00-00-00Z-match-2-1.ghr");
  const auto newer = file("2022-01-01T00-00-00Z-match-3.ghr");
  DiskBudget budget(folder.path(), 60, true);
  const auto writer = std::make_shared<int>();
  budget.protect(folder.path() / kOldest, writer);
  EXPECT_TRUE(budget.spend(10));
  EXPECT_FALSE(exists(older));
  EXPECT_TRUE(exists(newer));
  EXPECT_FALSE(budget.spend(30));
  EXPECT_EQ(files_in(folder.path()), kept);
}

class RecordingServer : public testing::Test {
 protected:
  void start(Words more = {}) {
    more.insert(more.end(), {"--port", "0", "--level", write_ambush(folder_), "--record", tapes_,
                             "--players-per-match", "1"});
    server_.emplace(std::move(more));
  }
  // Each starts a match.
  TestClient& join() {
    TestClient& player = server_->add_client();
    EXPECT_TRUE(server_->run_until([&] { return player.is(client::Status::playing); }));
    return player;
  }
  bool logs(const std::string& text) {
    return server_->run_until(
        [&] { return server_->process.err().find(text) != std::string::npos; });
  }
  bool plays_on(const TestClient& player) {
    const Tick later = player.client.tick() + kRigTickRate;
    return server_->run_until([&] { return player.client.tick() > later; });
  }

  TempDir folder_;
  std::filesystem::path tapes_ = folder_.path() / "tapes";
  std::optional<LiveServer> server_;
};

TEST_F(RecordingServer, StopsAtTheBudgetAndResumesWhenThereIsRoom) {
  const auto old = folder_.write(tapes_ / kOldest, std::string(1'000'000, 'x'));
  start({"--record-budget-mb", "1"});
  const TestClient& first = join();
  ASSERT_TRUE(logs("have used their budget"));
  EXPECT_TRUE(plays_on(first));
  EXPECT_THAT(files_in(tapes_), ElementsAre(old));
  std::filesystem::remove(old);
  join();
  EXPECT_TRUE(logs("recording match 2"));
}

TEST_F(RecordingServer, RotatesIfAskedAndEndsItsRecordingsOnStopping) {
  folder_.write(tapes_ / kOldest, std::string(1'000'000, 'x'));
  start({"--record-budget-mb", "1", "--record-rotate", "--drain-seconds", "0"});
  join();
  server_->process.send_signal(SIGTERM);
  ASSERT_EQ(server_->process.wait(), 0);
  ASSERT_EQ(files_in(tapes_).size(), 1);
  EXPECT_TRUE(played(files_in(tapes_)[0]).is_whole());
}

TEST_F(RecordingServer, AWriteThatFailsEndsOnlyTheRecording) {
  start();
  const TestClient& player = join();
  ASSERT_TRUE(logs("recording match 1"));
  const auto file = files_in(tapes_).at(0);
  const rlimit limit{file_size(file) + 700, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server_->process.id(), RLIMIT_FSIZE, &limit, nullptr), 0);
  ASSERT_TRUE(logs("recording_cut"));
  EXPECT_TRUE(plays_on(player));
  EXPECT_FALSE(played(file).divergence());
}

TEST_F(RecordingServer, AFolderThatVanishesIsMadeAgainForTheNextMatch) {
  start();
  const TestClient& player = join();
  ASSERT_TRUE(logs("recording match 1"));
  std::filesystem::remove_all(tapes_);
  ASSERT_TRUE(logs("recording_cut"));
  EXPECT_TRUE(plays_on(player));
  join();
  EXPECT_TRUE(logs("recording match 2"));
}

TEST_F(RecordingServer, KilledLeavesARecordingThatReplays) {
  start();
  join().steer = stroll(1);
  ASSERT_TRUE(logs("recording match 1"));
  const auto file = files_in(tapes_).at(0);
  ASSERT_TRUE(server_->run_until([&] { return played(file).seconds() >= 2; }));
  server_->process.send_signal(SIGKILL);
  server_->process.wait();
  const ProcessResult result = run_process(program_path("ghould"), {"replay", file});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_THAT(result.err, HasSubstr("before its match had ended"));
  EXPECT_GE(trace_of(result).back().at("ticks"), 60);
}

}  // namespace
}  // namespace ghould
