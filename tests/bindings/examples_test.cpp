#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/bindings/yard_server.h"

namespace ghould {
namespace {

using testing::ContainsRegex;

ProcessResult run_csharp_example(const std::string& address) {
  return run_process("mono", {GHOULD_CSHARP_EXAMPLE, address}, {"LC_ALL=C.UTF-8"});
}

TEST(Examples, CPlaysInUnrealsFrame) {
  const YardServer server;
  const ProcessResult run = run_process(program_path("ghould-c-example"), {server.address});
  EXPECT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.out, ContainsRegex("first: player at 300 500 1[01][0-9],"));
  EXPECT_THAT(run.out, ContainsRegex("Zoë lost [1-9][0-9]* health"));
  EXPECT_THAT(run.out, ContainsRegex("last: player at 300 [5-8][0-9][0-9] 1[01][0-9], yaw 90,"));
  EXPECT_THAT(run.out, ContainsRegex("last: ghoul at .* playing attack"));
}

TEST(Examples, CSharpPlaysInUnitysFrame) {
  const YardServer server;
  const ProcessResult run = run_csharp_example(server.address);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.out, ContainsRegex("joined yard at alert 1"));
  EXPECT_THAT(run.out, ContainsRegex("first: player at -3.0 1.[01] 5.0,"));
  EXPECT_THAT(run.out, ContainsRegex("first: open door at -7.0 1.[01] -6.0"));
  EXPECT_THAT(run.out, ContainsRegex("Zoë lost [1-9][0-9]* health"));
  EXPECT_THAT(run.out, ContainsRegex("last: player at ([0-9]|-[0-2]).[0-9] 1.[01] 5.0, yaw 90,"));
  EXPECT_THAT(run.out, ContainsRegex("last: ghoul at .* playing attack"));
  EXPECT_THAT(run.out, ContainsRegex("[1-9][0-9]* snapshots a second"));
}

TEST(Examples, CSharpThrowsTheLibrarysError) {
  const ProcessResult run = run_csharp_example("127.0.0.1:0");
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, testing::StartsWith("'127.0.0.1:0' is not HOST:PORT"));
}

TEST(Examples, CSharpPassesOnItsToken) {
  const ProcessResult run = run_process("mono", {GHOULD_CSHARP_EXAMPLE, "127.0.0.1:1", "AQAA"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, testing::StartsWith("the token is cut short"));
}

nlohmann::json await_json(Process& process, std::string_view text) {
  return nlohmann::json::parse(process.wait_for_line(text).value_or(process.err()));
}

nlohmann::json entity_in(const nlohmann::json& world, const std::string& type) {
  for (const nlohmann::json& entity : world.at("entities")) {
    if (entity.at("type") == type) {
      return entity;
    }
  }
  return {};
}

Vec3 place_of(const nlohmann::json& thing) {
  const std::array<float, 3> at = thing.at("at");
  return {at[0], at[1], at[2]};
}

TEST(Examples, PythonWalksAndSeesTheGhoulAttack) {
  YardServer server;
  Process walker(GHOULD_PYTHON,
                 {"-B", source_path("client_stub/python/walker.py"), "--heading=270", "--steps=8",
                  "--match=crypt", "--level=yard", "--port",
                  server.address.substr(server.address.find(':') + 1)},
                 {"PYTHONPATH=" GHOULD_PYTHON_PATH});
  const nlohmann::json joined = await_json(walker, "joined");
  EXPECT_EQ(joined.at("level"), "yard");
  EXPECT_EQ(joined.at("match"), "crypt");
  EXPECT_EQ(joined.at("players"), nlohmann::json({"python"}));

  // Both have moved since they were added, so these places are the sum of many corrections.
  const nlohmann::json world = await_json(walker, R"("clip": "attack")");
  const Vec3 own = place_of(world);
  EXPECT_NEAR(own.x, 3 - 8 * 3.0 / 30, 0.001);
  EXPECT_NEAR(own.z, 5, 0.001);
  EXPECT_LT(glm::distance(place_of(entity_in(world, "player")), own), 0.01);
  EXPECT_LT(glm::distance(place_of(entity_in(world, "ghoul")), own), 4);

  const nlohmann::json damage = await_json(walker, "damage");
  EXPECT_EQ(damage.at("subject"), entity_in(world, "ghoul").at("id"));
  EXPECT_EQ(damage.at("other"), joined.at("player"));
  walker.send_signal(SIGINT);
  EXPECT_EQ(walker.wait(), 0) << walker.err();
  EXPECT_TRUE(server.process.wait_for_line("the player left")) << server.process.err();
}

}  // namespace
}  // namespace ghould
