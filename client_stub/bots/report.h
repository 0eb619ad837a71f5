#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "client_stub/bots/histogram.h"

namespace ghould::bots {

// What a run of bots measured. Each bot counts from the end of its join.
struct Report {
  int connected = 0;
  int dropped = 0;
  // Each bot's own rate, added up.
  double total_snapshots_per_second = 0;
  double total_bytes_per_second = 0;
  Histogram snapshot_age_ms;
  Histogram prediction_error_m;
  std::uint64_t animation_events = 0;
  std::uint64_t hits_taken = 0;
  std::uint64_t hits_dealt = 0;
  std::uint64_t kills = 0;
  std::uint64_t doors_worked = 0;
  int highest_alert = 0;  // until a bot has joined
  // How many bots failed to join, or were dropped, for each reason.
  std::map<std::string, int> failures;
};

std::string as_json(const Report& report);
std::string as_text(const Report& report);

}  // namespace ghould::bots
