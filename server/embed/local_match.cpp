#include "ghould/local_match.h"

#include <cmath>
#include <map>
#include <utility>

#include "protocol/messages/plain_text.h"
#include "server/ai/api_points.h"
#include "server/cli/serve_setup.h"
#include "server/replay/narrator.h"

namespace ghould::game {
namespace {

static_assert(static_cast<EventKind>(Event::Kind::alert) == EventKind::alert);
static_assert(static_cast<Gait>(Controls::Gait::crouch) == Gait::crouch);

std::shared_ptr<const Stage> stage_for(const LocalMatchOptions& given) {
  ServeOptions options;
  options.levels = {given.level};
  options.mode = given.mode;
  options.monsters = given.monsters;
  options.tick_rate = given.tick_rate;
  options.check();
  return load_stages(options).front();
}

Input input_of(const Controls& controls, const Input& last) {
  Input input{.facing = last.facing,
              .gait = static_cast<Gait>(within(static_cast<int>(controls.gait), 0, 2, "a gait")),
              .pitch = last.pitch,
              .voice = static_cast<std::uint8_t>(
                  std::lround(within(controls.voice, 0, 1, "a voice") * UINT8_MAX))};
  input.set_move(plan(vector_of(controls.move)));
  if (controls.aim != Point()) {
    input.aim_along(vector_of(controls.aim));
  }
  for (const auto& [is_down, button] :
       {std::pair(controls.shoot, Button::shoot), std::pair(controls.strike, Button::strike),
        std::pair(controls.use, Button::use), std::pair(controls.toss, Button::toss)}) {
    if (is_down) {
      input.press(button);
    }
  }
  return input;
}

}  // namespace

struct [[gnu::visibility("hidden")]] LocalMatch::Insides {
  Insides(std::shared_ptr<const Stage> level, std::uint64_t seed)
      : stage(std::move(level)), match(stage, seed) {}

  bool has_ended() const {
    return has_failed || match.mode_output().has_ended;
  }
  void expect_running(std::string_view call) const {
    if (has_ended()) {
      throw Error("{}: the match has ended", call);
    }
  }
  void expect_player(Id id, std::string_view call) const {
    if (!match.is_player(id)) {
      throw Error("{}: {} is not a player in this match", call, id);
    }
  }

  std::shared_ptr<const Stage> stage;
  ghould::Match match;
  std::map<Id, Input> inputs;
  bool has_failed = false;
};

LocalMatch::LocalMatch(const LocalMatchOptions& options)
    : insides_(std::make_unique<Insides>(stage_for(options), options.seed)) {}

LocalMatch::~LocalMatch() = default;

void LocalMatch::restart(std::uint64_t seed) {
  insides_ = std::make_unique<Insides>(insides_->stage, seed);
}

Id LocalMatch::add_player(std::string name) {
  insides_->expect_running("add_player");
  if (!net::is_player_name(name)) {
    throw Error("add_player: a name must be {}", net::kNameRule);
  }
  if (std::ranges::count_if(insides_->match.world().players, &Player::is_present) >=
      HostSettings::kMostPlayersPerMatch) {
    throw Error("add_player: a match holds at most {}", HostSettings::kMostPlayersPerMatch);
  }
  return insides_->match.add_player(std::move(name));
}

void LocalMatch::remove_player(Id player) {
  insides_->expect_player(player, "remove_player");
  insides_->match.remove_player(player);
}

void LocalMatch::set_controls(Id player, const Controls& controls) {
  insides_->expect_player(player, "set_controls");
  const auto held = insides_->inputs.find(player);
  const Input input =
      input_of(controls, held != insides_->inputs.end() ? held->second
                                                        : insides_->match.player(player).input);
  insides_->inputs[player] = input;
}

void LocalMatch::send(Id player, std::string_view bytes) {
  insides_->expect_player(player, "send");
  within(static_cast<double>(bytes.size()), 0, kMostMessageBytes, "the bytes in a message");
  insides_->match.deliver(player, std::string(bytes));
}

void LocalMatch::step() {
  insides_->expect_running("step");
  ghould::Match& match = insides_->match;
  std::erase_if(insides_->inputs, [&](const auto& held) { return !match.is_player(held.first); });
  for (const auto& [player, input] : insides_->inputs) {
    match.set_input(player, input);
  }
  insides_->has_failed = true;  // unless the step returns
  match.step();
  insides_->has_failed = false;
}

bool LocalMatch::has_ended() const {
  return insides_->has_ended();
}

std::vector<Event> LocalMatch::events() const {
  const ghould::Match& match = insides_->match;
  std::vector<Event> events;
  if (insides_->has_failed) {
    return events;  // the step before may name those whom this one forgot
  }
  std::vector<Happening> happenings = happenings_of(match, match.events());
  for (std::size_t index = 0; index < happenings.size(); ++index) {
    const ghould::Event& event = match.events()[index];
    const bool has_other = event.kind == EventKind::death || event.kind == EventKind::damage;
    if (event.kind != EventKind::result) {
      events.push_back({static_cast<Event::Kind>(event.kind), event.subject,
                        has_other ? event.other : kNobody, std::move(happenings[index].word),
                        happenings[index].number});
    }
  }
  return events;
}

std::vector<Message> LocalMatch::messages() const {
  std::vector<Message> messages;
  for (const auto& [to, bytes] : insides_->match.mode_output().messages) {
    messages.push_back({to, bytes});
  }
  return messages;
}

std::vector<std::vector<Field>> LocalMatch::results() const {
  return insides_->match.mode_output().results;
}

std::string LocalMatch::mode_state() const {
  return insides_->match.mode_output().state;
}

std::uint64_t LocalMatch::hash() const {
  return insides_->match.hash();
}

Match& LocalMatch::match() {
  return insides_->match.control();
}

const Match& LocalMatch::match() const {
  return insides_->match.control();
}

}  // namespace ghould::game
