#include <fmt/core.h>

#include "tests/bench/bare_udp.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/hosted_bots.h"

namespace ghould {

bool bench_clients(std::uint64_t seed) {
  constexpr int kTimedTicks = kDefaultTickRate;
  const auto stage = busy_manor();
  fmt::print("# Clients: milliseconds for the host's whole tick on one thread, in matches of 4\n");
  fmt::print("# clients     open    keyed  bare_udp\n");
  bool all_played = true;
  for (const int clients : {4, 16, 64, 256, 1000, 4000}) {
    BareUdp baseline(clients);
    Timings bare;
    const auto time_ticks = [&](const HostSettings& settings) {
      HostedBots hosted(stage, clients, settings);
      for (int tick = 0; tick < kTimedTicks; ++tick) {
        hosted.tick();
        baseline.tick(bare);
      }
      all_played = all_played && hosted.are_all_playing();
      return hosted.host_ticks.mean();
    };
    const double open = time_ticks({.seed = seed});
    const double keyed = time_ticks({.seed = seed, .keys = net::KeyRing::generate()});
    fmt::print("{:9} {:8.3f} {:8.3f} {:9.3f}\n", clients, open, keyed, bare.mean() * clients);
  }
  fmt::print("\n");
  return all_played;
}

}  // namespace ghould
