#include <fmt/core.h>

#include "tests/bench/bare_udp.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/heap.h"
#include "tests/bench/hosted_bots.h"

namespace ghould {
namespace {

constexpr int kMatchCount = 250;
constexpr int kMatchBots = 4 * kMatchCount;

// Of the heap, with its share of the host's.
double kilobytes_for_a_match(HostedBots& hosted) {
  const double with_host = heap_kilobytes();
  hosted.close_host();
  return (with_host - heap_kilobytes()) / kMatchCount;
}

bool time_matches(const std::shared_ptr<const Stage>& stage, const HostSettings& settings,
                  double most_times_bare) {
  constexpr int kTimedTicks = 20 * kDefaultTickRate;
  constexpr double kMostBytesASecond = 2400;
  constexpr double kMostKilobytes = 200;
  HostedBots hosted(stage, kMatchBots, settings);
  BareUdp baseline(kMatchBots);
  Timings bare;
  for (int tick = 0; tick < kTimedTicks; ++tick) {
    hosted.tick();
    baseline.tick(bare);
  }
  const double ours = hosted.host_ticks.mean() / kMatchBots;
  const bots::Intake intake = hosted.intake();
  const double kilobytes = kilobytes_for_a_match(hosted);

  fmt::print("  {}\n", settings.keys ? "With a key" : "Open");
  fmt::print("    ghould, AI included  {:5.2f} us for each client and tick\n", ours * 1000);
  fmt::print("    a bare UDP loop      {:5.2f} us\n", bare.mean() * 1000);
  fmt::print("    {:.2f} times the bare cost (target: at most {})\n", ours / bare.mean(),
             most_times_bare);
  fmt::print("    {:.0f} bytes of UDP payload a second (target: at most {}), in {:.1f} snapshots\n",
             intake.bytes_per_second(), kMostBytesASecond, intake.snapshots_per_second());
  fmt::print("    {:.0f} kB for each match (target: at most {})\n", kilobytes, kMostKilobytes);
  return hosted.are_all_playing() && ours <= most_times_bare * bare.mean() &&
         intake.bytes_per_second() <= kMostBytesASecond && kilobytes <= kMostKilobytes;
}

}  // namespace

bool bench_matches(std::uint64_t seed) {
  const auto stage = busy_manor();
  fmt::print("Matches: {} of 4 roaming bots and 8 monsters in the manor, over loopback\n",
             kMatchCount);
  const bool open_is_good = time_matches(stage, {.seed = seed}, 2);
  const bool keyed_is_good =
      time_matches(stage, {.seed = seed, .keys = net::KeyRing::generate()}, 2.5);
  fmt::print("\n");
  return open_is_good && keyed_is_good;
}

}  // namespace ghould
