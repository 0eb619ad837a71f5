// The figures are worked by hand, for a sentry at the origin who faces +Z and never moves.

#include "server/replay/inquiry.h"
#include "tests/replay/recorded.h"

namespace ghould {
namespace {

constexpr const char* kEyes = "sight = { range = 20, cone = 90 }\n";

// `senses` are further keys of its type.
std::string sentry(const std::string& senses, const std::string& flags = "") {
  return lasting(5) +
         fmt::format(R"([monsters.sentry]
    health = 100
    eye_height = 1.7
    first_state = "watch"
    persistence.forget_after = 2
    clips.idle.length = 1
    states.watch = {{ kind = "wait", clip = "idle", {} next.stare.has_target = true }}
    states.stare = {{ kind = "wait", clip = "idle", next.watch.has_target = false }}
    {}
    )",
                     flags, senses) +
         monster("sentry", "m", {});
}

std::vector<std::string> keys_in(const json& object) {
  std::vector<std::string> keys;
  for (const auto& item : object.items()) {
    keys.push_back(item.key());
  }
  return keys;
}

// It also checks what every answer must have in common.
json explained(const Recorded& match, double at, const std::string& name = "m") {
  Words question{"--monster", name, "--at", std::to_string(at)};
  const std::string words = match.run("explain", question).out;
  question.emplace_back("--json");
  const ProcessResult result = match.run("explain", question);
  EXPECT_EQ(result.exit_code, 0) << result.err;
  json answer = json::parse(result.out);
  EXPECT_THAT(keys_in(answer), ElementsAre("alive", "at", "edges", "facing", "gave_up", "hearing",
                                           "id", "monster", "reproduced", "rule", "sight", "since",
                                           "state", "t", "target", "text", "timers", "type"));
  for (const json& look : answer["sight"]) {
    EXPECT_THAT(keys_in(look), ElementsAre("angle", "circle", "distance", "half_cone", "perceived",
                                           "player", "range", "rays", "t", "text", "verdict"));
    EXPECT_THAT(words, HasSubstr(look["text"].get<std::string>()));
  }
  return answer;
}

std::vector<std::string> column(const json& findings, const char* key) {
  std::vector<std::string> values;
  for (const json& finding : findings) {
    values.push_back(finding.at(key));
  }
  return values;
}

TEST(Explain, GivesDistanceAgainstRangeAndAngleAgainstTheCone) {
  const Recorded match(sentry(kEyes) + player("far", {7, 0, 24}) + player("aside", {8, 0, 6}) +
                       player("p", {0, 0, -9}, step(1, "place", {5, 0, 12})));
  const json before = explained(match, 0.9)["sight"];
  EXPECT_THAT(column(before, "verdict"),
              ElementsAre("out_of_range", "outside_cone", "outside_cone"));
  EXPECT_NEAR(before[0]["distance"], 25, 0.01);
  EXPECT_EQ(before[0]["range"], 20);
  EXPECT_NEAR(before[1]["angle"], 53.13, 0.02);
  EXPECT_EQ(before[1]["half_cone"], 45);
  EXPECT_NEAR(before[2]["angle"], 180, 0.02);

  const json after = explained(match, 2);
  EXPECT_EQ(after["target"]["cause"], "seen");
  EXPECT_NEAR(after["target"]["look"]["distance"], 13, 0.01);
  EXPECT_NEAR(after["target"]["look"]["angle"], 22.62, 0.02);
  EXPECT_THAT(column(after["sight"], "verdict"), ElementsAre("not_looking", "not_looking", "seen"));
  EXPECT_EQ(after["rule"]["to"], "stare");
  EXPECT_EQ(after["rule"]["origin"], "scenario.toml:10");
  EXPECT_THAT(column(after["edges"], "to"), ElementsAre("watch"));
}

TEST(Explain, NamesThePartOrTheDoorThatStopsEachRay) {
  const std::string script = sentry(kEyes) + player("p", {0, 0, 10});
  const json look = explained(Recorded(script, yard().obj() + sheet("Hedge", 4)), 1)["sight"][0];
  EXPECT_EQ(look["verdict"], "blocked");
  EXPECT_THAT(column(look["rays"], "aim"), ElementsAre("head", "chest", "feet"));
  EXPECT_THAT(column(look["rays"], "stopped_by"), Each("Hedge"));
  // Four tenths of the way from the eye, at 1.7 m, to the feet, at 0.18 m.
  EXPECT_NEAR(look["rays"][2]["stopped_at"][1], 1.092, 0.06);
  EXPECT_NEAR(look["rays"][2]["stopped_at"][2], 4, 0.01);

  const Recorded door(script + marker("door", "gate", {0, 0, 5}), divided_yard().obj());
  EXPECT_THAT(column(explained(door, 1)["sight"][0]["rays"], "text"),
              AllOf(Not(IsEmpty()), Each(HasSubstr("the shut door 'gate'"))));
  EXPECT_EQ(explained(Recorded(script, yard().obj() + sheet("Window-glass", 4)), 1)["state"],
            "stare");
}

TEST(Explain, TellsOfCircles) {
  const Recorded match(sentry("circles = { engage = 6, disengage = 8 }") +
                       player("p", {0, 0, -7}, step(1, "place", {3, 0, -4})));
  EXPECT_EQ(explained(match, 0.9)["sight"][0]["verdict"], "out_of_circle");
  const json answer = explained(match, 2);
  EXPECT_EQ(answer["target"]["look"]["verdict"], "in_circle");
  EXPECT_EQ(answer["target"]["look"]["circle"], 6);
  EXPECT_EQ(answer["sight"][0]["circle"], 8);
}

TEST(Explain, ShowsTheTimerAndThenWhyItGaveUp) {
  const Recorded match(sentry(kEyes) + player("p", {0, 0, 9}, step(1, "place", {0, 0, 30})));
  const json timer = explained(match, 2.5)["timers"].at(0);
  EXPECT_EQ(timer["name"], "forget_after");
  EXPECT_NEAR(timer["elapsed"], 1.45, 0.06);
  EXPECT_EQ(timer["limit"], 2);
  const json gave_up = explained(match, 4)["gave_up"];
  EXPECT_EQ(gave_up["cause"], "lost");
  EXPECT_THAT(gave_up["t"].get<double>(), soon_after(3));
  EXPECT_EQ(gave_up["look"]["verdict"], "out_of_range");
}

TEST(Explain, SaysThatAPlayerWasOutOfReach) {
  const Recorded match(lasting(24) + monster("ghoul", "m", {}) + patrol_point("a", {0, 0, 2}) +
                           player("p", {0, 5, 11}),
                       yard().floor({-2, 10}, {2, 14}, 5).obj());
  const json answer = explained(match, 20);
  EXPECT_EQ(answer["gave_up"]["cause"], "out_of_reach");
  EXPECT_THAT(column(answer["sight"], "verdict"), ElementsAre("ignored"));
  EXPECT_THAT(column(answer["timers"], "name"), ElementsAre("ignore_unreachable_for"));
}

TEST(Explain, SaysWhatBecameOfEachNoise) {
  // It is 10 m in a straight line, and about 14.1 m round the end of the wall.
  const std::string cast = player("p", {0, 0, 10},
                                  doing(1, "noise = 2") + doing(2, "noise = 4") +
                                      doing(3, "noise = 6") + doing(4, "noise = 9"));
  const std::string obj = yard().box({-4.6, 0, 4.9}, {4.6, 3, 5.1}).obj();
  const std::string ears = "ears = { keenness = 2, quietest = 3, hunts = true }";
  const json answer = explained(Recorded(sentry(ears) + cast, obj), 5);
  EXPECT_THAT(column(answer["hearing"], "verdict"),
              ElementsAre("too_quiet", "too_far", "too_far_round", "heard"));
  EXPECT_EQ(answer["hearing"][2]["carries"], 12);
  EXPECT_NEAR(answer["hearing"][2]["distance"], 10, 0.01);
  EXPECT_NEAR(answer["hearing"][2]["walking_distance"], 14.1, 0.6);
  EXPECT_EQ(answer["target"]["cause"], "heard");
  EXPECT_EQ(explained(Recorded(sentry("") + cast), 5)["hearing"][0]["verdict"], "no_ears");
  EXPECT_EQ(explained(Recorded(sentry(ears, "dormant = true,") + cast), 5)["hearing"][3]["verdict"],
            "dormant");
}

TEST(Explain, SaysThatANoiseWasAMonstersOrWasLeftToAnother) {
  const Recorded gunfight(sentry("ears.keenness = 1") + monster("guard", "g", {5, 0, 0}) +
                          player("p", {5, 0, 6}));
  EXPECT_THAT(column(explained(gunfight, 5)["hearing"], "verdict"), Contains("made_by_monster"));
  const Recorded pair(lasting(1) + monster("guard", "a", {}) + monster("guard", "b", {2, 0, 0}) +
                      player("p", {0, 0, -9}, doing(0.1, "noise = 20")));
  EXPECT_THAT((std::array{explained(pair, 1, "a")["hearing"][0]["verdict"].get<std::string>(),
                          explained(pair, 1, "b")["hearing"][0]["verdict"].get<std::string>()}),
              testing::UnorderedElementsAre("heard", "left_to_another"));
}

TEST(Explain, AnswersForTheDeadAndRefusesWhatItCannotKnow) {
  const Recorded match(sentry(kEyes) + player("p", {0, 0, 9}, doing(1, "kill = 'm'")));
  EXPECT_THAT(explained(match, 2)["text"].get<std::string>(), HasSubstr("dead since 1.00 s"));
  EXPECT_EQ(explained(match, 0, "#1")["alive"], true);
  EXPECT_THAT(match.run("explain", {"--monster", "m", "--at", "6"}).err,
              HasSubstr("ends at 5.00 s"));
  const ProcessResult stranger = match.run("explain", {"--monster", "n", "--at", "1"});
  EXPECT_EQ(stranger.exit_code, 1);
  EXPECT_THAT(stranger.err, HasSubstr("no monster called 'n'"));
}

TEST(Explain, NoWitnessChangesTheMatchAndAReinforcementCanBeOne) {
  std::string cast =
      marker("reinforcement", "gate", {25, 0, 25}) + marker("exit", "exit", {9, 0, 9});
  for (const char* type : {"ghoul", "wanderer", "charger", "shooter", "guard", "civilian"}) {
    cast += marker("monster", type, {-4, 0, -4}, fmt::format("type = '{}'", type));
  }
  const Recorded match(lasting(60) + cast + player("p", {-4, 0, 2}, doing(1, "noise = 30")) +
                           "[[player]]\nname = 'bot'\ncount = 3\nroam = true\n",
                       divided_yard().obj());
  const std::uint64_t hash = played(match.file).hash();
  for (const char* name :
       {"ghoul", "wanderer", "charger", "shooter", "guard", "civilian", "reinforcement_1"}) {
    Replay replay(match.file);
    const Inquiry inquiry(replay, name, 60);
    EXPECT_GT(inquiry.testimony.last_thought, 0) << name;
    EXPECT_FALSE(replay.divergence()) << name;
    EXPECT_EQ(replay.hash(), hash) << name;
  }
}

}  // namespace
}  // namespace ghould
