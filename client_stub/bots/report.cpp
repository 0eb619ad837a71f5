#include "client_stub/bots/report.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace ghould::bots {
namespace {

double for_one_bot(const Report& report, double total) {
  return total / std::max(report.connected, 1);
}

double to_four_places(double value) {
  return std::round(value * 1e4) / 1e4;
}

nlohmann::ordered_json percentiles(const Histogram& histogram) {
  return {{"p50", to_four_places(histogram.percentile(50))},
          {"p99", to_four_places(histogram.percentile(99))}};
}

}  // namespace

std::string as_json(const Report& report) {
  const nlohmann::ordered_json json{
      {"connected", report.connected},
      {"dropped", report.dropped},
      {"snapshots_per_second",
       to_four_places(for_one_bot(report, report.total_snapshots_per_second))},
      {"bytes_per_second", to_four_places(for_one_bot(report, report.total_bytes_per_second))},
      {"snapshot_age_ms", percentiles(report.snapshot_age_ms)},
      {"animation_events", report.animation_events},
      {"hits_taken", report.hits_taken},
      {"prediction_error_m", percentiles(report.prediction_error_m)},
      {"hits_dealt", report.hits_dealt},
      {"kills", report.kills},
      {"doors_worked", report.doors_worked},
      {"highest_alert", report.highest_alert}};
  return json.dump();
}

std::string as_text(const Report& report) {
  return fmt::format(
      "Bots              {} connected, {} dropped\n"
      "Snapshots         {:.1f} a second for each bot\n"
      "Received          {:.0f} bytes a second for each bot\n"
      "Snapshot age      {:.1f} ms median, {:.1f} ms at the 99th percentile\n"
      "Prediction error  {:.3f} m median, {:.3f} m at the 99th percentile\n"
      "Animation events  {}\n"
      "Hits              {} taken, {} dealt\n"
      "Kills             {}\n"
      "Doors worked      {}\n"
      "Highest alert     {}",
      report.connected, report.dropped, for_one_bot(report, report.total_snapshots_per_second),
      for_one_bot(report, report.total_bytes_per_second), report.snapshot_age_ms.percentile(50),
      report.snapshot_age_ms.percentile(99), report.prediction_error_m.percentile(50),
      report.prediction_error_m.percentile(99), report.animation_events, report.hits_taken,
      report.hits_dealt, report.kills, report.doors_worked, report.highest_alert);
}

}  // namespace ghould::bots
