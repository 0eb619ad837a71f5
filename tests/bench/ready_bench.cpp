#include <thread>

#include <fmt/core.h>

#include "protocol/error.h"
#include "server/level/bake_file.h"
#include "server/support/files.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timings.h"
#include "tests/scenes/horde.h"
#include "tests/scenes/rooms.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

// The median, from before the fork until the log says so.
double milliseconds_to_ready(const std::filesystem::path& bake) {
  Timings timings;
  for (int run = 0; run < 5; ++run) {
    std::optional<Process> server;
    timings.time([&] {
      server.emplace(program_path("ghould"),
                     std::vector<std::string>{"serve", "--port", "0", "--level", bake});
      // Its own waits look too seldom for this.
      while (!server->wait_for_line("ready on", {})) {
        if (server->wait({})) {
          throw Error("the server did not start: {}", server->err());
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200));
      }
    });
  }
  return timings.percentile(0.5);
}

}  // namespace

bool bench_ready(std::uint64_t seed) {
  constexpr double kMostMilliseconds = 100;
  fmt::print("Ready: from starting `ghould serve` on a bake until it logs that it is ready\n");
  const double manor = milliseconds_to_ready(bundled_level_path("manor"));
  fmt::print("  The manor   {:7.1f} ms; the target is under {} ms\n", manor, kMostMilliseconds);
  const TempDir folder;
  for (const int side : {6, 20, 63}) {
    std::vector<Marker> markers{{.kind = MarkerKind::monster, .type = "ghoul", .count = 8},
                                {.kind = MarkerKind::patrol, .count = 200}};
    const LevelBuilder geometry = rooms({.rooms_per_side = side, .seed = seed}, &markers);
    const Level level = geometry.bake(kHordeBake, markers);
    write_file(folder.path() / "rooms.ghl", encode_bake_file(level));
    fmt::print("  {:4} rooms  {:7.1f} ms, with {} polygons and {} doors\n", side * side,
               milliseconds_to_ready(folder.path() / "rooms.ghl"), level.nav->polygons().size(),
               level.nav->doors().size());
  }
  fmt::print("\n");
  return manor < kMostMilliseconds;
}

}  // namespace ghould
