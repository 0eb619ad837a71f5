#include <fmt/core.h>
#include <malloc.h>
#include <spdlog/spdlog.h>

#include "client_stub/bots/swarm.h"
#include "server/content/load_stage.h"
#include "server/host/host.h"
#include "tests/bench/bare_udp.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

constexpr int kMatchBots = 1000;
constexpr std::uint32_t kMatchMonsters = 8;

std::shared_ptr<const Stage> busy_manor() {
  Level level = load_level(source_path("navmeshes/manor.toml"));
  std::erase_if(level.markers,
                [](const Marker& marker) { return marker.kind == MarkerKind::monster; });
  for (const char* type : {"ghoul", "wanderer"}) {
    level.markers.push_back(
        {.kind = MarkerKind::monster, .type = type, .count = kMatchMonsters / 2});
  }
  return load_stage(std::move(level), kDefaultTickRate);
}

double heap_kilobytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1000;
}

// The server and the bots take turns on one thread and a simulated clock, over real sockets.
bool time_matches(const std::shared_ptr<const Stage>& stage, const HostSettings& settings) {
  constexpr int kJoiningTicks = 5 * kDefaultTickRate;
  constexpr int kTimedTicks = 20 * kDefaultTickRate;
  constexpr double kMostKilobytes = 200;
  net::Time now;
  const net::Clock clock = [&now] { return now; };
  const double heap_at_start = heap_kilobytes();
  auto host = std::make_unique<Host>(Port(net::Address::loopback(), settings), Stages{stage},
                                     settings, Surroundings{clock});
  const double empty_host = heap_kilobytes() - heap_at_start;
  bots::Swarm swarm({.address = host->address().text(),
                     .bots = kMatchBots,
                     .seed = settings.seed,
                     .style = brain::Style::roam,
                     .clock = clock,
                     .keys = settings.keys});
  BareUdp baseline(kMatchBots);

  Timings joining;
  Timings ours;
  Timings theirs;
  for (int tick = 0; tick < kJoiningTicks + kTimedTicks; ++tick) {
    now += net::Duration(std::chrono::seconds(1)) / kDefaultTickRate;
    (tick < kJoiningTicks ? joining : ours).time([&] { host->step(); }, kMatchBots);
    swarm.update();
    baseline.tick(theirs);
  }
  const auto matches = static_cast<double>(host->vitals().matches);
  const bots::Report report = swarm.finish();
  const double heap_with_host = heap_kilobytes();
  host.reset();
  const double kilobytes = (heap_with_host - heap_kilobytes() - empty_host) / matches;

  fmt::print("  {}\n", settings.keys ? "With a key" : "Open");
  fmt::print("    ghould, AI included  {:5.1f} us for each client and tick\n", ours.mean() * 1000);
  fmt::print("    a bare UDP loop      {:5.1f} us\n", theirs.mean() * 1000);
  fmt::print(
      "    {:.1f} times the bare cost; {:.1f} snapshots and {:.0f} bytes a second; {} dropped; "
      "{:.0f} kB for each match\n",
      ours.mean() / theirs.mean(), report.intake.snapshots_per_second(),
      report.intake.bytes_per_second(), report.dropped, kilobytes);
  return report.connected == kMatchBots && report.dropped == 0 && kilobytes < kMostKilobytes;
}

}  // namespace

bool bench_matches(std::uint64_t seed) {
  spdlog::set_level(spdlog::level::warn);
  bots::allow_sockets(2 * kMatchBots);
  const auto stage = busy_manor();
  fmt::print("Matches: {} of 4 roaming bots and {} monsters in the manor, over loopback\n",
             kMatchBots / 4, kMatchMonsters);
  const bool open_is_good = time_matches(stage, {.seed = seed});
  const bool keyed_is_good = time_matches(stage, {.seed = seed, .keys = net::KeyRing::generate()});
  fmt::print("\n");
  return open_is_good && keyed_is_good;
}

}  // namespace ghould
