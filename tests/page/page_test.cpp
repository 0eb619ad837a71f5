#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/replay/recording_codec.h"
#include "server/replay/recording_file.h"
#include "server/support/files.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

using Json = nlohmann::json;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kPlayerName = "</script><!--<img src=x>\"'&\u2028";
constexpr const char* kPlayerAsShown = "</script><!--<img src=x>\"'&???";
constexpr int kAgedFrom = 61;
constexpr const char* kMonsterName = "it's <b>$(echo x)";

std::string between(const std::string& text, const std::string& start, const std::string& end) {
  const std::size_t from = text.find(start) + start.size();
  return text.substr(from, text.find(end, from) - from);
}

// A ghoul sees a player who appears 8 m in front of it after a second, and kills them.
class ReplayPage : public testing::Test {
 protected:
  void SetUp() override {
    dir_.write("yard.obj", "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n");
    const auto scenario = dir_.write("chase.toml", R"(level = "yard.obj"
seconds = 12
[[marker]]
kind = "player_spawn"
at = [0, 0, -19]
[[marker]]
kind = "monster"
type = "ghoul"
at = [0, 0, 2]
name = )" + Json(kMonsterName).dump() + R"(
[[player]]
steps = [{ t = 1, place = [0, 0, 10] }, { t = 6, kill = )" +
                                                       Json(kPlayerName).dump() + R"( }]
name = )" + Json(kPlayerName).dump());
    const ProcessResult result =
        run_process(program_path("ghould"), {"simulate", scenario, "--record", recording_});
    ASSERT_EQ(result.exit_code, 0) << result.err;
  }

  ProcessResult replay(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"replay", recording_});
    return run_process(program_path("ghould"), arguments);
  }

  Json data(std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.end(), {"--html", page_});
    const ProcessResult result = replay(arguments);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return Json::parse(between(dir_.read("page.html"), R"(id="data">)", "</script>"));
  }

  // As if an earlier release had made it, under rules that part from today's after two seconds.
  void age_recording() const {
    RecordingReader reader(recording_);
    std::vector<std::uint8_t> bytes = start_of_recording(reader.level());
    Opening opening = reader.opening();
    --opening.rules_revision;
    std::ranges::copy(chunk_of(encode(opening)), std::back_inserter(bytes));
    for (int tick = 0; auto reel = reader.next_reel();) {
      for (Turn& turn : reel->turns) {
        turn.check += tick++ == kAgedFrom ? 1 : 0;
        for (Happening& happening : turn.happenings) {
          happening.why += happening.why.empty() ? "" : "\xff";
        }
      }
      std::ranges::copy(chunk_of(encode(*reel)), std::back_inserter(bytes));
    }
    write_file(recording_, bytes);
  }

  static Json actor_named(const Json& data, const std::string& name) {
    for (const Json& actor : data["actors"]) {
      if (data["phrases"][actor[1].get<int>()] == name) {
        return actor;
      }
    }
    throw std::runtime_error("no actor is called " + name);
  }

  TempDir dir_;
  std::string recording_ = dir_.path() / "a match's.ghr";
  std::string page_ = dir_.path() / "page.html";
};

TEST_F(ReplayPage, HoldsPosesSensesAndReasons) {
  const Json page = data();
  const std::string id = actor_named(page, kMonsterName)[0].dump();
  const std::vector<int> poses = page["channels"]["monsters"]["tracks"][id];
  const auto about = [](int units) {
    return testing::AllOf(testing::Ge(units - 3), testing::Le(units + 3));
  };
  EXPECT_THAT(std::vector(poses.begin(), poses.begin() + 5),
              ElementsAre(0, 5, about(0), about(0), about(40)));
  EXPECT_GT(page["channels"]["senses"]["tracks"][id][3], 0);
  EXPECT_EQ(page["lastTick"], 360);
  EXPECT_EQ(page["storeys"].size(), 1);
  EXPECT_EQ(page["notes"], Json::array());

  std::vector<std::string> told;
  for (const Json& event : page["events"]) {
    told.push_back(event[1].get<std::string>() + ": " +
                   page["phrases"][event[6].get<int>()].get<std::string>());
  }
  EXPECT_THAT(told, Contains(testing::EndsWith(std::string("it saw ") + kPlayerAsShown)));
  EXPECT_THAT(told, Contains("death: "));
}

TEST_F(ReplayPage, HasTheTargetFromTheVeryTickOfAChase) {
  const Json page = data();
  const Json& events = page["events"];
  const auto chase =
      std::find_if(events.begin(), events.end(), [](const Json& row) { return row[1] == "state"; });
  ASSERT_NE(chase, events.end());
  // The first key is at tick 0 and has four values.
  const std::vector<int> senses = page["channels"]["senses"]["tracks"][(*chase)[2].dump()];
  EXPECT_EQ(senses.at(6), (*chase)[0]);
  EXPECT_EQ(senses.at(8), actor_named(page, kPlayerAsShown)[0]);
}

TEST_F(ReplayPage, ShowsAModesThingsAndResult) {
  const auto scenario = dir_.write("escape.toml", R"(level = "yard.obj"
seconds = 20
rules.mode = "escape"
marker = [
  { kind = "player_spawn", at = [0, 0, 0] },
  { kind = "pickup", name = "key", at = [9, 0, 9] },
]
player = [{ name = "p", count = 4, steps = [{ t = 8, leave = true }] }])");
  ASSERT_EQ(
      run_process(program_path("ghould"), {"simulate", scenario, "--record", recording_}).exit_code,
      0);
  const Json page = data();
  EXPECT_EQ(actor_named(page, "key")[3], "thing");
  EXPECT_EQ(actor_named(page, "key")[7], "");
  const Json& events = page["events"];
  const auto result = std::find_if(events.begin(), events.end(),
                                   [](const Json& row) { return row[1] == "result"; });
  ASSERT_NE(result, events.end());
  const std::string text = page["phrases"][(*result)[4].get<int>()];
  EXPECT_EQ(Json::parse(text)["outcome"], "abandoned");

  const ProcessResult explained =
      run_process(program_path("ghould"), {"explain", recording_, "--monster", "key", "--at", "6"});
  EXPECT_THAT(explained.err, HasSubstr("no monster called 'key'"));
}

TEST_F(ReplayPage, KeepsNamesOutOfItsMarkupAndLoadsNothing) {
  EXPECT_EQ(actor_named(data(), kPlayerAsShown)[3], "player");
  const std::string html = dir_.read("page.html");
  for (const char* text : {"<!--", "<img", "<b>", "\u2028", "http:", "https:", "innerHTML"}) {
    EXPECT_EQ(html.find(text), std::string::npos) << text;
  }
  EXPECT_THAT(between(html, "Content-Security-Policy", ">"),
              testing::AllOf(HasSubstr("default-src 'none'"), Not(HasSubstr("unsafe"))));
}

TEST_F(ReplayPage, GivesAnExplainCommandThatRuns) {
  const Json page = data({"--set", "monsters.ghoul.sight.range=12"});
  const std::string command = page["explain"].get<std::string>() + " --monster " +
                              actor_named(page, kMonsterName)[7].get<std::string>() + " --at 2";
  EXPECT_THAT(command, HasSubstr("--set 'monsters.ghoul.sight.range=12'"));
  const ProcessResult result = run_process(
      "sh", {"-c", "PATH=$0; " + command, program_path("ghould").parent_path().string()});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr(kMonsterName));
}

TEST_F(ReplayPage, MarksWhereAWhatIfFirstDiffers) {
  const Json what_if = data({"--set", "monsters.ghoul.sight.range=2"})["whatIf"];
  EXPECT_THAT(what_if["words"].get<std::string>(), HasSubstr("As recorded"));
  EXPECT_THAT(replay({"--set", "monsters.ghoul.sight.range=2"}).err,
              HasSubstr("(tick " + what_if["tick"].dump() + ")"));
}

TEST_F(ReplayPage, TellsTheRecordedStoryWhereTheRulesHaveChanged) {
  age_recording();
  const Json page = data();
  ASSERT_EQ(page.value("toldFrom", 0), kAgedFrom);
  EXPECT_THAT(page["notes"][0].get<std::string>(), HasSubstr("no cones, routes"));
  EXPECT_THAT(page["phrases"].get<std::vector<std::string>>(), Contains(testing::EndsWith("?")));
  const std::string player = actor_named(page, kPlayerAsShown)[0].dump();
  EXPECT_GT(page["channels"]["deaths"]["tracks"][player][0], kAgedFrom);
}

TEST_F(ReplayPage, LeavesTheTraceAsItIs) {
  const auto trace = [](const std::string& out) { return out.substr(0, out.rfind("tick_ms")); };
  EXPECT_EQ(trace(replay({"--html", page_}).out), trace(replay({}).out));
}

TEST_F(ReplayPage, NeverOverwritesARecordingOrALevel) {
  for (const std::string name : {"a match's.ghr", "other.GHR", "yard.obj"}) {
    dir_.write("other.GHR", "kept");
    const std::string before = dir_.read(name);
    EXPECT_EQ(replay({"--html", dir_.path() / name}).exit_code, 2) << name;
    EXPECT_EQ(dir_.read(name), before);
  }
  EXPECT_EQ(replay({"--html", dir_.path() / "missing/page.html"}).exit_code, 1);
}

TEST_F(ReplayPage, OpensInChromiumAtTheMomentInItsAddress) {
  if (run_process("sh", {"-c", "command -v chromium"}).exit_code != 0) {
    GTEST_SKIP() << "chromium is not installed";
  }
  const std::string id = actor_named(data(), kMonsterName)[0].dump();
  const auto open = [&] {
    const ProcessResult result =
        run_process("chromium", {"--headless", "--no-sandbox", "--disable-gpu",
                                 "--disable-background-networking",
                                 "--host-resolver-rules=MAP * ~NOTFOUND", "--enable-logging=stderr",
                                 "--user-data-dir=" + (dir_.path() / "profile").string(),
                                 "--dump-dom", "file://" + page_ + "#t=2.5&id=" + id});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_THAT(result.err, Not(HasSubstr("CONSOLE")));
    return between(result.out, "<body>", "<script");
  };
  const std::string shown = open();
  EXPECT_THAT(shown, HasSubstr(">0:02.50<"));
  EXPECT_THAT(shown, HasSubstr(R"(<bdi id="who">it's &lt;b&gt;$(echo x)</bdi>)"));
  EXPECT_THAT(shown, HasSubstr("<dt class=\"\">Target</dt><dd class=\"\">&lt;/script&gt;&lt;!--"));
  EXPECT_THAT(shown, HasSubstr(" --at 2.5</code>"));

  age_recording();
  data();
  EXPECT_THAT(open(), testing::AllOf(HasSubstr("no cones, routes"), HasSubstr("not on this page")));
}

}  // namespace
}  // namespace ghould
