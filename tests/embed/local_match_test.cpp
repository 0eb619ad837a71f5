#include "ghould/local_match.h"

#include <algorithm>
#include <limits>
#include <mutex>

#include "ghould/game.h"
#include "tests/embed/refusal.h"

namespace ghould::game {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;

// Does as it is told.
class Obedient final : public Mode {
 public:
  void on_join(Match& match, Id player) override { match.set_safe(player, true); }
  void on_message(Match& match, Id player, std::string_view bytes) override {
    if (bytes == "throw") {
      throw std::runtime_error("told to");
    }
    if (bytes == "kick") {
      match.kick(player);
    } else if (bytes == "end") {
      match.report({{"won", true}});
      match.end();
    } else {
      match.share_state(bytes);
      match.send(player, bytes);
    }
  }
};

LocalMatchOptions obedient() {
  static std::once_flag added;
  std::call_once(added, [] { add_mode<Obedient>("obedient"); });
  return {.mode = "obedient"};
}

void step(LocalMatch& local, int ticks) {
  while (ticks-- > 0) {
    local.step();
  }
}

TEST(LocalMatch, ControlsHoldUntilTheyAreSetAgain) {
  LocalMatch local(obedient());
  const Id ann = local.add_player("Ann");
  const auto where = [&] { return local.match().find(ann)->position; };
  const Point start = where();
  const Point goal = local.match().path(start, local.match().markers("patrol")[0].position).at(1);
  local.set_controls(ann, {.move = {goal.x - start.x, 0, goal.z - start.z}, .aim = {1, 0, 0}});
  step(local, 10);
  const Point reached = where();
  EXPECT_GT(distance(start, reached), 0.5);

  local.set_controls(ann, {.use = true});
  step(local, 10);
  EXPECT_EQ(where(), reached);
  EXPECT_NEAR(local.match().find(ann)->facing, 90, 0.1);
  EXPECT_TRUE(local.match().find(ann)->holds_use);
  EXPECT_EQ(local.match().tick(), 20U);
}

TEST(LocalMatch, TellsWhatHappened) {
  LocalMatch local({.mode = "survival"});
  const Id ann = local.add_player("Ann");
  local.step();
  EXPECT_THAT(local.events(), Contains(FieldsAre(Event::Kind::spawn, ann, kNobody, "player", 0)));

  const Id monster = local.match().all(Entity::Kind::monster).at(0);
  local.match().hurt(ann, 7, monster);
  local.remove_player(ann);
  local.step();
  EXPECT_THAT(local.events(), Contains(FieldsAre(Event::Kind::damage, monster, ann, "Ann", 7)));
  EXPECT_THAT(local.events(), Contains(FieldsAre(Event::Kind::leave, ann, kNobody, "", 0)));
  EXPECT_FALSE(local.match().find(ann));
}

TEST(LocalMatch, CarriesTheModesMessagesStateAndResult) {
  LocalMatch local(obedient());
  const Id ann = local.add_player("Ann");
  const std::string bytes("a\0b", 3);
  local.send(ann, bytes);
  local.step();
  EXPECT_THAT(local.messages(), ElementsAre(FieldsAre(ann, bytes)));

  local.send(ann, "end");
  local.step();
  EXPECT_THAT(local.messages(), ElementsAre());
  EXPECT_EQ(local.mode_state(), bytes);
  EXPECT_EQ(local.results().at(0).at(0).key, "won");
  EXPECT_TRUE(local.has_ended());
  EXPECT_THAT([&] { local.step(); }, is_refused_with("has ended"));
}

TEST(LocalMatch, ForgetsTheControlsOfOneWhoIsKicked) {
  LocalMatch local(obedient());
  const Id ann = local.add_player("Ann");
  local.set_controls(ann, {.move = {1, 0, 0}});
  local.send(ann, "kick");
  step(local, 3);
  EXPECT_THAT([&] { local.set_controls(ann, {}); }, is_refused_with("not a player"));
}

TEST(LocalMatch, AModeThatThrowsEndsItUntilARestart) {
  LocalMatch local(obedient());
  local.send(local.add_player("Ann"), "throw");
  EXPECT_THAT([&] { local.step(); }, is_refused_with("told to"));
  EXPECT_TRUE(local.has_ended());
  local.restart(1);
  local.step();
  EXPECT_EQ(local.match().tick(), 1U);
}

TEST(LocalMatch, TheSeedAndTheCallsDecideIt) {
  const auto play = [](LocalMatch& local) {
    local.set_controls(local.add_player("Ann"), {.move = {1, 0, 1}, .shoot = true});
    step(local, 100);
    return local.hash();
  };
  LocalMatch first({.level = "arena", .mode = "survival", .seed = 5});
  LocalMatch second({.level = "arena", .mode = "survival", .seed = 6});
  const std::uint64_t hash = play(first);
  EXPECT_NE(play(second), hash);
  second.restart(5);
  EXPECT_EQ(play(second), hash);
}

TEST(LocalMatch, RefusesWhatMakesNoSense) {
  EXPECT_THAT([] { LocalMatch({.level = "nowhere"}); }, is_refused_with("no bundled level"));
  EXPECT_THAT([] { LocalMatch({.mode = "survivl"}); }, is_refused_with("survival"));
  EXPECT_THAT([] { LocalMatch({.tick_rate = 0}); }, is_refused_with("tick_rate"));

  LocalMatch local(obedient());
  const Id ann = local.add_player("Ann");
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT([&] { local.add_player(""); }, is_refused_with("a name"));
  EXPECT_THAT([&] { local.remove_player(kNobody); }, is_refused_with("not a player"));
  EXPECT_THAT([&] { local.set_controls(ann, {.move = {kNan}}); }, is_refused_with("nan"));
  EXPECT_THAT([&] { local.send(ann, std::string(kMostMessageBytes + 1, 'x')); },
              is_refused_with("bytes in a message"));
}

}  // namespace
}  // namespace ghould::game
