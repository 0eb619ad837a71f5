#include "server/ops/metrics.h"

#include <ctime>
#include <fstream>
#include <limits>
#include <vector>

#include <prometheus/text_serializer.h>
#include <unistd.h>

#include "server/support/log.h"

namespace ghould {
namespace {

using prometheus::MetricType;

// The tick thread has done the counting, so this fills in families directly, with no registry.
class Exposition {
 public:
  Exposition& family(MetricType type, const char* name, const char* help) {
    families_.push_back({name, help, type});
    return *this;
  }

  template <typename Value>
  void add(const Value& value, std::vector<prometheus::ClientMetric::Label> labels = {}) {
    prometheus::ClientMetric& metric = families_.back().metric.emplace_back();
    metric.label = std::move(labels);
    if constexpr (std::is_same_v<Value, Distribution>) {
      metric.histogram = histogram_of(value);
    } else {
      metric.gauge.value = metric.counter.value = static_cast<double>(value);
    }
  }

  template <typename Value>
  void add_each(const char* label, const std::map<std::string_view, Value>& values) {
    for (const auto& [name, value] : values) {
      add(value, {{label, std::string(name)}});
    }
  }

  Exposition& gauge(const char* name, const char* help) {
    return family(MetricType::Gauge, name, help);
  }
  Exposition& counter(const char* name, const char* help) {
    return family(MetricType::Counter, name, help);
  }
  Exposition& histogram(const char* name, const char* help) {
    return family(MetricType::Histogram, name, help);
  }

  std::string text() const { return prometheus::TextSerializer().Serialize(families_); }

 private:
  static prometheus::ClientMetric::Histogram histogram_of(const Distribution& samples) {
    prometheus::ClientMetric::Histogram histogram{.sample_sum = samples.sum};
    for (std::size_t bucket = 0; bucket < samples.counts.size(); ++bucket) {
      histogram.sample_count += samples.counts[bucket];
      histogram.bucket.push_back(
          {histogram.sample_count, bucket < samples.bounds.size()
                                       ? samples.bounds[bucket]
                                       : std::numeric_limits<double>::infinity()});
    }
    return histogram;
  }

  std::vector<prometheus::MetricFamily> families_;
};

void expose_occupancy(Exposition& out, const Vitals& vitals) {
  using enum Vitals::State;
  out.gauge("ghould_state", "1 for the state that the server is in.");
  for (const Vitals::State state : {starting, serving, draining}) {
    out.add(vitals.state == state, {{"state", std::string(name_of(state))}});
  }
  out.gauge("ghould_has_room", "1 if a new player would get in.").add(vitals.has_room);
  out.gauge("ghould_matches", "Matches being played.").add(vitals.matches);
  out.gauge("ghould_players", "Connected players.").add(vitals.players);
  out.gauge("ghould_spectators", "Connected spectators.").add(vitals.spectators);
  out.gauge("ghould_held_seats", "Seats kept for players who may return.").add(vitals.held_seats);
  out.gauge("ghould_handshakes", "Connections that have yet to join.").add(vitals.handshakes);
  out.gauge("ghould_seats_taken", "Seats that count towards the limit.").add(vitals.seats_taken);
  out.gauge("ghould_seats", "The limit on seats.").add(vitals.seats);
  out.gauge("ghould_monsters", "Monsters in all matches.").add(vitals.monsters);
  out.gauge("ghould_stuck_monsters", "Monsters that want to move and cannot.")
      .add(vitals.stuck_monsters);
  out.counter("ghould_joins_total", "Clients that have joined.").add(vitals.joins);
  out.counter("ghould_matches_ended_total", "Matches that have ended.")
      .add_each("cause", vitals.matches_ended);
}

void expose_ticks(Exposition& out, const Vitals& vitals) {
  out.gauge("ghould_load_ratio", "The share of the time between ticks that a tick takes.")
      .add(vitals.load);
  out.gauge("ghould_stalled_seconds", "Time since the loop last turned.")
      .add(vitals.state == Vitals::State::starting
               ? 0
               : std::chrono::duration<double>(std::chrono::steady_clock::now() - vitals.last_turn)
                     .count());
  out.counter("ghould_tick_overruns_total", "Ticks that took longer than the time between ticks.")
      .add(vitals.overruns);
  out.histogram("ghould_tick_seconds", "The time that a tick takes.").add(vitals.tick_seconds);
  out.histogram("ghould_tick_phase_seconds", "The time that each phase of a tick takes.")
      .add_each("phase", vitals.phase_seconds);
}

void expose_traffic(Exposition& out, const Vitals& vitals) {
  out.histogram("ghould_round_trip_seconds", "Each client's round trip, sampled once a second.")
      .add(vitals.round_trip_seconds);
  out.histogram("ghould_packet_loss_ratio", "Each client's loss, sampled once a second.")
      .add(vitals.loss_ratio);
  out.counter("ghould_received_bytes_total", "UDP payload received.").add(vitals.bytes_received);
  out.counter("ghould_sent_bytes_total", "UDP payload sent.").add(vitals.bytes_sent);
  out.counter("ghould_refusals_total", "Connections that ended before joining.")
      .add_each("reason", vitals.refusals);
  out.counter("ghould_disconnects_total", "Connections that ended after joining.")
      .add_each("reason", vitals.disconnects);
  out.counter("ghould_discards_total", "Datagrams and messages that were thrown away.")
      .add_each("cause", vitals.discards);
}

void expose_process(Exposition& out) {
  long mapped_pages = 0;
  long resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  out.gauge("process_resident_memory_bytes", "Memory in use.")
      .add(resident_pages * sysconf(_SC_PAGESIZE));
  out.counter("process_cpu_seconds_total", "User and system CPU time.")
      .add(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  out.counter("ghould_log_lines_lost_total", "Log lines that the reader did not take in time.")
      .add(lost_log_lines());
  out.gauge("ghould_build_info", "Always 1.").add(1, {{"version", GHOULD_VERSION}});
}

}  // namespace

std::string_view name_of(Vitals::State state) {
  constexpr std::array kNames{"starting", "serving", "draining"};
  return kNames.at(static_cast<std::size_t>(state));
}

std::string metrics_text(const Vitals& vitals) {
  Exposition out;
  expose_occupancy(out, vitals);
  expose_ticks(out, vitals);
  expose_traffic(out, vitals);
  expose_process(out);
  return out.text();
}

}  // namespace ghould
