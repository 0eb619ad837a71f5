#include "client_stub/bots/report.h"

#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghould::bots {
namespace {

// A tick at the usual rate.
constexpr double kLateRoundSeconds = 1.0 / 30;
constexpr double kTolerableLateShare = 0.05;

double to_four_places(double value) {
  return std::round(value * 1e4) / 1e4;
}

nlohmann::ordered_json high_end(const Histogram& samples) {
  return {{"p50", to_four_places(samples.percentile(50))},
          {"p90", to_four_places(samples.percentile(90))},
          {"p99", to_four_places(samples.percentile(99))},
          {"max", to_four_places(samples.percentile(100))}};
}

nlohmann::ordered_json low_end(const Histogram& samples) {
  return {{"p50", to_four_places(samples.percentile(50))},
          {"p10", to_four_places(samples.percentile(10))},
          {"p1", to_four_places(samples.percentile(1))},
          {"min", to_four_places(samples.percentile(0))}};
}

// From the median to the worst, which is the least if `more_is_better`.
std::string row(std::string_view label, const Histogram& samples, int places,
                bool more_is_better = false) {
  std::string text = fmt::format("{:<28}", label);
  for (const int percent : {50, 90, 99, 100}) {
    text += fmt::format("{:9.{}f}", samples.percentile(more_is_better ? 100 - percent : percent),
                        places);
  }
  return text + '\n';
}

std::string rounds_row(const Report& report) {
  return report.rounds_won.empty() && report.rounds_lost.empty()
             ? ""
             : fmt::format("\nRounds            {} won, {} lost", report.rounds_won.size(),
                           report.rounds_lost.size());
}

}  // namespace

void Pace::add_round(net::Duration length) {
  const double round = net::seconds_in(length);
  round_ms.add(round * 1000);
  seconds += round;
  late_seconds += round > kLateRoundSeconds ? round : 0;
}

bool Pace::kept_up() const {
  return late_share() <= kTolerableLateShare;
}

std::string as_json(const Report& report) {
  const nlohmann::ordered_json json{
      {"connected", report.connected},
      {"dropped", report.dropped},
      {"snapshots_per_second", to_four_places(report.intake.snapshots_per_second())},
      {"bytes_per_second", to_four_places(report.intake.bytes_per_second())},
      {"snapshot_age_ms", high_end(report.snapshot_age_ms)},
      {"animation_events", report.animation_events},
      {"hits_taken", report.hits_taken},
      {"prediction_error_m", high_end(report.prediction_error_m)},
      {"hits_dealt", report.hits_dealt},
      {"kills", report.kills},
      {"doors_worked", report.doors_worked},
      {"highest_alert", report.highest_alert},
      {"rounds_won", report.rounds_won.size()},
      {"rounds_lost", report.rounds_lost.size()},
      {"refused", report.refused},
      {"vanished", report.vanished},
      {"refusals", report.refusals},
      {"drops", report.drops},
      {"join_ms", high_end(report.join_ms)},
      {"rtt_ms", high_end(report.rtt_ms)},
      {"bot_snapshots_per_second", low_end(report.bot_snapshots_per_second)},
      {"turn_gap_ms", high_end(report.pace.round_ms)},
      {"kept_up", report.pace.kept_up()}};
  return json.dump();
}

std::string as_text(const Report& report) {
  return fmt::format(
             "Bots              {} connected, {} dropped, {} refused, {} vanished\n"
             "Snapshots         {:.1f} a second for each bot\n"
             "Received          {:.0f} bytes a second for each bot\n\n"
             "{:>37}{:>9}{:>9}{:>9}\n",
             report.connected, report.dropped, report.refused, report.vanished,
             report.intake.snapshots_per_second(), report.intake.bytes_per_second(), "median",
             "90%", "99%", "worst") +
         row("A bot's snapshots a second", report.bot_snapshots_per_second, 1, true) +
         row("Time to join, ms", report.join_ms, 1) + row("Round trip, ms", report.rtt_ms, 1) +
         row("Snapshot age, ms", report.snapshot_age_ms, 1) +
         row("Prediction error, m", report.prediction_error_m, 3) +
         row("Gap between turns, ms", report.pace.round_ms, 1) +
         fmt::format(
             "\n"
             "Animation events  {}\n"
             "Hits              {} taken, {} dealt\n"
             "Kills             {}\n"
             "Doors worked      {}\n"
             "Highest alert     {}",
             report.animation_events, report.hits_taken, report.hits_dealt, report.kills,
             report.doors_worked, report.highest_alert) +
         rounds_row(report);
}

std::optional<std::string> lag_warning(const Pace& pace) {
  if (pace.kept_up()) {
    return std::nullopt;
  }
  return fmt::format(
      "this program could not keep up: for {:.0f}% of the run, bots waited over {:.0f} ms for a "
      "turn. That lag is in the figures, and is not the server's. Run fewer bots in each process, "
      "or give it a core of its own",
      pace.late_share() * 100, kLateRoundSeconds * 1000);
}

}  // namespace ghould::bots
