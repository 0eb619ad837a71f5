#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/scenario/play.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using Json = nlohmann::json;

class Commands : public testing::Test {
 protected:
  ProcessResult simulate(const std::string& script, std::vector<std::string> options = {}) const {
    options.insert(options.begin(),
                   {"simulate", folder.write("s.toml", "level = 'yard.obj'\n" + script)});
    return run_process(program_path("ghould"), options);
  }

  ProcessResult path(const std::string& from, const std::string& to) const {
    return run_process(program_path("ghould"),
                       {"path", level, "--from=" + from, "--to=" + to, "--json"});
  }

  TempDir folder;
  std::filesystem::path level = folder.write("yard.obj", LevelBuilder()
                                                             .floor({-9, -9}, {9, 9})
                                                             .box({-4, 0, 6}, {9, 3, 7})
                                                             .floor({20, 0}, {24, 4})
                                                             .obj());
};

std::vector<Json> lines_of(const std::string& text) {
  std::vector<Json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(Json::parse(line));
  }
  return lines;
}

TEST_F(Commands, SimulatePrintsATraceInOrderOfTimeAndEndsWithTheSummary) {
  const ProcessResult result = simulate(lasting(2, "pose_every = 0.25") +
                                        monster("ghoul", "g", {}) + mortal("a \"b\"", {0, 0, 3}));
  ASSERT_EQ(result.exit_code, 0) << result.err;
  const std::vector<Json> lines = lines_of(result.out);
  for (const char* expected :
       {R"({"t":0,"event":"spawn","name":"g","type":"ghoul"})",
        R"({"t":0,"event":"state","name":"g","to":"patrol"})",
        R"({"t":0,"event":"animation","name":"g","clip":"walk","speed":1})",
        R"({"t":0.6333,"event":"damage","name":"g","target":"a \"b\"","amount":40})",
        R"({"t":2,"event":"pose","name":"a \"b\"","at":[0,0,3],"facing":0})"}) {
    EXPECT_THAT(lines, Contains(Json::parse(expected)));
  }
  EXPECT_EQ(std::ranges::count(lines, "pose", [](const Json& line) { return line["event"]; }), 18);
  EXPECT_TRUE(
      std::ranges::is_sorted(lines, {}, [](const Json& line) { return line["t"].get<double>(); }));
  EXPECT_EQ(lines.back()["event"], "summary");
  EXPECT_EQ(lines.back()["ticks"], 60);
  EXPECT_GE(lines.back()["tick_ms"]["p99"], lines.back()["tick_ms"]["p50"]);
}

TEST_F(Commands, SimulatePrintsAlertsWithTheirCause) {
  const ProcessResult result = simulate(lasting(2) + monster("guard", "g", {}) +
                                        player("p", {0, 0, -8}, doing(1, "noise = 25")));
  EXPECT_THAT(lines_of(result.out),
              Contains(Json::parse(R"({"t":1.1,"event":"alert","level":2,"cause":"noise"})")));
}

TEST_F(Commands, QuietPrintsOnlyTheSummaryWhoseHashFollowsTheSeed) {
  const auto hash = [&](const char* seed) {
    const auto lines = lines_of(simulate(lasting(5, seed), {"--quiet"}).out);
    EXPECT_EQ(lines.size(), 1);
    return lines.at(0).at("hash");
  };
  EXPECT_EQ(hash("seed = 1"), hash("seed = 1"));
  EXPECT_NE(hash("seed = 1"), hash("seed = 2"));
}

TEST_F(Commands, ABadScenarioIsRefusedWithItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"secnds = 3", "s.toml:2: unknown key 'secnds'; did you mean 'seconds'?"},
      {"seed = 1", "'seconds' is missing"},
      {"seconds = -1", "s.toml:2: 'seconds' must be a number"},
      {lasting(1) + monster("goul", "g", {}), "unknown monster type 'goul'; did you mean 'ghoul'?"},
      {lasting(1) + monster("ghoul", "g", {0, 50, 0}), "s.toml:4: there is no walkable floor near"},
      {lasting(1) + player("p", {90, 0, 0}),
       "s.toml:6: there is no walkable floor near [90, 0, 0]"},
      {lasting(1) + player("p", {}, "{ t = 1 }"), "this step does nothing"},
      {lasting(1) + player("p", {}, "{ t = 1, kill = 'ghoul1' }"), "did you mean 'ghoul_1'?"},
      {lasting(1) + player("p", {}) + player("p", {}), "the name 'p' is taken"},
      {lasting(1) + "[[player]]\ncount = 5000", "s.toml:5: 'count' must be a whole number"},
  };
  for (const auto& [script, message] : cases) {
    const ProcessResult result = simulate(script);
    EXPECT_EQ(result.exit_code, 1) << script;
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(result.out, "");
  }
}

TEST_F(Commands, PathGivesTheCornersAndSaysHowFarItGot) {
  const Json round_wall = Json::parse(path("0,0,0", "0,0,8").out);
  EXPECT_EQ(round_wall["status"], "ok");
  EXPECT_NEAR(round_wall["length"], 13.2, 0.5);
  EXPECT_EQ(round_wall["corners"].front(), Json::parse("[0,0,0]"));
  EXPECT_EQ(round_wall["corners"].back(), Json::parse("[0,0,8]"));

  const Json to_island = Json::parse(path("-3,0,2", "22,0,2").out);
  EXPECT_EQ(to_island["status"], "partial");
  EXPECT_NEAR(to_island["corners"].back()[0], 8.6, 0.2);

  EXPECT_EQ(Json::parse(path("0,0,0", "500,0,0").out),
            Json::parse(R"({"status":"none","length":0,"corners":[]})"));
}

TEST_F(Commands, PathRefusesAPointThatIsNotThreeNumbers) {
  for (const char* point : {"1,2", "1,2,3,4", "a,b,c", "nan,0,0"}) {
    EXPECT_EQ(path(point, "0,0,0").exit_code, 2) << point;
  }
}

}  // namespace
}  // namespace ghould
