#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "client_stub/bots/histogram.h"
#include "protocol/entity.h"
#include "protocol/net/clock.h"

namespace ghould::bots {

// What some bots received, and how long they played for, added up. The rates are for one bot.
struct Intake {
  double snapshots_per_second() const { return rate_of(snapshots); }
  double bytes_per_second() const { return rate_of(bytes); }
  double rate_of(std::uint64_t total) const {
    return seconds > 0 ? static_cast<double>(total) / seconds : 0;
  }
  Intake operator-(const Intake& earlier) const {
    return {seconds - earlier.seconds, snapshots - earlier.snapshots, bytes - earlier.bytes};
  }
  void operator+=(const Intake& more) {
    *this = {seconds + more.seconds, snapshots + more.snapshots, bytes + more.bytes};
  }

  double seconds = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t bytes = 0;
};

// How promptly this program gave the bots their turns.
struct Pace {
  // From the start of one round of turns to the start of the next.
  void add_round(net::Duration length);
  // The share of the time that went on rounds in which a bot could miss a tick.
  double late_share() const { return seconds > 0 ? late_seconds / seconds : 0; }
  bool kept_up() const;

  Histogram round_ms;
  double seconds = 0;
  double late_seconds = 0;
};

// What a run of bots measured. Each bot counts from the end of its join.
struct Report {
  using CountsByReason = std::map<std::string, int>;
  // By match, number and last tick, so that a round counts once however many bots played it.
  using Rounds = std::set<std::tuple<std::string, std::uint32_t, Tick>>;

  int connected = 0;
  int refused = 0;
  int dropped = 0;
  int vanished = 0;
  CountsByReason refusals;
  CountsByReason drops;
  Intake intake;
  Histogram bot_snapshots_per_second;  // a sample for each bot
  Histogram join_ms;
  Histogram rtt_ms;
  Histogram snapshot_age_ms;
  Histogram prediction_error_m;
  std::uint64_t animation_events = 0;
  std::uint64_t hits_taken = 0;
  std::uint64_t hits_dealt = 0;
  std::uint64_t kills = 0;
  std::uint64_t doors_worked = 0;
  Rounds rounds_won;
  Rounds rounds_lost;
  int highest_alert = 0;  // until a bot has joined
  Pace pace;
};

std::string as_json(const Report& report);
std::string as_text(const Report& report);
// Nothing if the program kept up.
std::optional<std::string> lag_warning(const Pace& pace);

}  // namespace ghould::bots
