#include <fmt/core.h>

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

}  // namespace

// The server and the bots take turns on one thread and a simulated clock, over real sockets.
bool bench_matches(std::uint64_t seed) {
  constexpr int kJoiningTicks = 5 * kDefaultTickRate;
  constexpr int kTimedTicks = 10 * kDefaultTickRate;
  bots::allow_sockets(2 * kMatchBots);
  net::Time now;
  const net::Clock clock = [&now] { return now; };
  const HostSettings settings{.seed = seed};
  Host host(Port(net::Address::loopback(), settings), {busy_manor()}, settings, {clock});
  bots::Swarm swarm({.address = host.address().text(),
                     .bots = kMatchBots,
                     .seed = seed,
                     .style = brain::Style::roam,
                     .clock = clock});
  BareUdp baseline(kMatchBots);

  Timings joining;
  Timings ours;
  Timings theirs;
  for (int tick = 0; tick < kJoiningTicks + kTimedTicks; ++tick) {
    now += net::Duration(std::chrono::seconds(1)) / kDefaultTickRate;
    (tick < kJoiningTicks ? joining : ours).time([&] { host.step(); }, kMatchBots);
    swarm.update();
    baseline.tick(theirs);
  }
  const std::size_t matches = host.rooms().all().size();
  const bots::Report report = swarm.finish();

  fmt::print("Matches: {} of 4 roaming bots and {} monsters in the manor, over loopback\n", matches,
             kMatchMonsters);
  fmt::print("  ghould, AI included  {:5.1f} us for each client and tick\n", ours.mean() * 1000);
  fmt::print("  a bare UDP loop      {:5.1f} us\n", theirs.mean() * 1000);
  fmt::print(
      "  {:.1f} times the bare cost; {:.1f} snapshots and {:.0f} bytes a second; {} dropped\n\n",
      ours.mean() / theirs.mean(), report.intake.snapshots_per_second(),
      report.intake.bytes_per_second(), report.dropped);
  return report.connected == kMatchBots && report.dropped == 0;
}

}  // namespace ghould
