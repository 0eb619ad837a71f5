// Whole visits to a real Host, over loopback and on a simulated clock.

#include <algorithm>
#include <deque>
#include <utility>

#include "protocol/error.h"
#include "tests/fuzz/sample_level.h"
#include "tests/fuzz/visitor.h"

namespace ghould::fuzz {
namespace {

// A step of a script is one of these, then a visitor's number, then what the step reads.
enum Step : std::uint8_t {
  tick,
  wait,
  connect_client,
  connect_puppet,
  present_credentials,
  say,
  say_anything,
  send_datagram,
  repeat_datagram,
  steer,
  toggle_silence,
  leave,
  vanish,
  drain,
  step_count,
};

// Low enough for the visitors to reach each limit.
HostSettings cramped_settings(bool has_key) {
  static const net::KeyRing keys = net::KeyRing::generate();
  return {.players_per_match = 2,
          .max_players = 4,
          .allow_spectators = true,
          .max_matches = 2,
          .max_handshakes = 3,
          .drain_time = std::chrono::seconds(5),
          .keys = has_key ? std::optional(keys) : std::nullopt};
}

class Visit {
 public:
  explicit Visit(bool has_key) : settings_(cramped_settings(has_key)) {
    constexpr std::size_t kVisitors = 6;
    while (visitors_.size() < kVisitors) {
      Visitor& visitor = visitors_.emplace_back(rig_, settings_.keys);
      rig_.on_each_tick([&visitor] { visitor.take_turn(); });
    }
    rig_.on_each_tick([this] { check_limits(); });
  }

  void follow(Tape tape) {
    constexpr int kMostSteps = 150;
    for (int steps = 0; steps < kMostSteps && tape.has_more(); ++steps) {
      const auto step = static_cast<Step>(tape.byte() % step_count);
      take(step, tape.byte(), tape);
    }
  }

  void check_that_nothing_is_left() {
    constexpr std::chrono::seconds kTimeToMissEveryone{20};
    std::ranges::for_each(visitors_, &Visitor::vanish);
    pass(kTimeToMissEveryone + HostSettings::kSeatHeldFor);
    const Vitals& vitals = rig_.host.vitals();
    require(vitals.seats_taken + vitals.players + vitals.spectators + vitals.held_seats == 0,
            "no seat is left");
    require(vitals.matches == 0, "no match is left");
    require(vitals.handshakes == 0, "no handshake is left");
    require(rig_.host.has_stopped() == is_draining_, "the server stops if and only if it drains");
  }

  void check_that_a_newcomer_gets_in() {
    if (!is_draining_) {
      Visitor newcomer(rig_, settings_.keys);
      Tape usual_claims{Bytes()};
      newcomer.connect_client(usual_claims);
      const auto is_in = [&] {
        newcomer.take_turn();
        return newcomer.is_playing();
      };
      require(rig_.run_until(is_in), "a newcomer gets into an empty server");
    }
  }

 private:
  // `number` is of ticks or seconds for the steps that have no visitor.
  void take(Step step, unsigned number, Tape& tape) {
    Visitor& visitor = visitors_[number % visitors_.size()];
    switch (step) {
      case tick:
        return rig_.run(static_cast<int>(number % 16) + 1);
      case wait:
        return pass(std::chrono::seconds(number % 16));
      case connect_client:
        return visitor.connect_client(tape);
      case connect_puppet:
        return visitor.connect_puppet();
      case present_credentials:
        return visitor.present_credentials();
      case say:
        return visitor.say(tape);
      case say_anything:
        return visitor.say_anything(tape);
      case send_datagram:
        return visitor.send_datagram(tape.piece());
      case repeat_datagram:
        return visitor.repeat_datagram(tape);
      case steer:
        return visitor.steer(tape);
      case toggle_silence:
        return visitor.toggle_silence();
      case leave:
        return visitor.leave();
      case vanish:
        return visitor.vanish();
      default:
        is_draining_ = true;
        return rig_.host.drain();
    }
  }

  // With few ticks, which is quicker and is also how a starved server sees it.
  void pass(std::chrono::seconds time) {
    constexpr std::chrono::seconds kStride{3};
    for (; time.count() > 0; time -= kStride) {
      rig_.skip(std::min(time, kStride));
      rig_.run(1);
    }
  }

  void check_limits() const {
    const Vitals& vitals = rig_.host.vitals();
    require(vitals.seats_taken <= vitals.seats, "the limit on players holds");
    require(std::cmp_less_equal(vitals.matches, settings_.max_matches),
            "the limit on matches holds");
    require(std::cmp_less_equal(vitals.handshakes, settings_.max_handshakes),
            "the limit on handshakes holds");
    require(vitals.matches_ended.at("exception") == 0, "no match throws");
  }

  HostSettings settings_;
  Rig rig_{sample_stage(), settings_};
  std::deque<Visitor> visitors_;
  bool is_draining_ = false;
};

template <bool HasKey>
void play_visit(Bytes script) {
  Visit visit(HasKey);
  try {
    visit.follow(Tape(script));
    visit.check_that_nothing_is_left();
    visit.check_that_a_newcomer_gets_in();
  } catch (const Error& error) {
    require(false, fmt::format("no error escapes the server or a client, but: {}", error.what()));
  }
}

Buffer script_of(std::initializer_list<Buffer> steps) {
  Buffer script;
  for (const Buffer& step : steps) {
    script.insert(script.end(), step.begin(), step.end());
  }
  return script;
}

std::vector<Buffer> seed_scripts() {
  const Buffer pause{tick, 7};
  const Buffer two_clients = script_of(
      {{connect_client, 0, 0}, {connect_client, 1, 1}, pause, pause, {steer, 0, 64, 1}, pause});
  const Buffer puppet = script_of({{connect_puppet, 2},
                                   pause,
                                   {present_credentials, 2},
                                   {say, 2, 0, 1, 0},
                                   pause,
                                   {say, 2, 1, 0, 0},
                                   pause,
                                   {say, 2, 2, 0, 0},
                                   pause,
                                   {say, 2, 3, 0, 0},
                                   pause});
  return {
      script_of({two_clients, {vanish, 0}, {wait, 12}, {connect_client, 0, 16}, pause, {leave, 1}}),
      script_of({two_clients, {toggle_silence, 1}, {wait, 12}, {toggle_silence, 1}, pause, pause}),
      script_of({two_clients, {connect_client, 3, 9}, pause, {drain, 0}, pause}),
      script_of({two_clients, {repeat_datagram, 0, 1, 12, 255}, {send_datagram, 1, 2, 0, 1, 2}}),
      script_of({two_clients, puppet, {say, 2, 3, 0, 1, 20, 7}, pause, {leave, 2}}),
      script_of({puppet, {say_anything, 2, 0, 2, 0, 1, 2}, pause})};
}

}  // namespace

Target session_target() {
  return {{{play_visit<false>, seed_scripts()}, {play_visit<true>, seed_scripts()}}};
}

}  // namespace ghould::fuzz
