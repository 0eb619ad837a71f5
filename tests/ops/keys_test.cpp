#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

TEST(KeyFile, IsFollowedThroughALinkAndABadOneKeepsTheOldKeys) {
  const TempDir folder;
  int versions = 0;
  const auto publish = [&](const std::string& text) {
    const auto file = folder.write(std::to_string(++versions) + "/key", text);
    std::filesystem::create_directory_symlink(file.parent_path(), folder.path() / "next");
    std::filesystem::rename(folder.path() / "next", folder.path() / "data");
  };
  const auto old_keys = net::KeyRing::generate();
  const auto new_keys = net::KeyRing::generate();
  publish(old_keys.text());
  WatchedServer server({"--key-file", folder.path() / "data/key", "--log-level", "debug"});

  publish(new_keys.text().substr(1));
  ASSERT_TRUE(server.process.wait_for_line("reload_failed"));
  const TestClient& early = server.join({.token = mint(old_keys)});
  EXPECT_TRUE(early.is(Status::playing));

  publish(new_keys.text());
  ASSERT_TRUE(server.run_until([&] { return !server.logged("keys_reloaded").empty(); }));
  EXPECT_TRUE(server.join({.token = mint(new_keys)}).is(Status::playing));
  EXPECT_THAT(server.join({.token = mint(old_keys)}).client.end_reason(), HasSubstr("key"));
  EXPECT_TRUE(early.is(Status::playing));
  EXPECT_THAT(server.logged("reload_failed").at(0).dump(), HasSubstr("data/key:1"));
  for (const net::KeyRing& keys : {old_keys, new_keys}) {
    EXPECT_THAT(server.process.err(), Not(HasSubstr(keys.text().substr(1, 16))));
  }
}

TEST(KeyFile, ThatStaysMissingIsLoggedOnce) {
  const TempDir folder;
  const auto file = folder.write("key", net::KeyRing::generate().text());
  WatchedServer server({"--key-file", file});
  std::filesystem::remove(file);
  ASSERT_TRUE(server.process.wait_for_line("reload_failed"));
  EXPECT_FALSE(server.process.wait(std::chrono::milliseconds(2500)));
  EXPECT_EQ(server.logged("reload_failed").size(), 1);
}

}  // namespace
}  // namespace ghould
