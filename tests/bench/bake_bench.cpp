#include <limits>

#include <fmt/core.h>
#include <tbb/global_control.h>

#include "server/level/bake.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/plain_recast.h"
#include "tests/bench/timings.h"
#include "tests/scenes/horde.h"
#include "tests/scenes/rooms.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

constexpr double kLeastBakeRatio = 1.7;

struct BakeTime {
  double milliseconds = std::numeric_limits<double>::infinity();
  std::size_t polygons = 0;
};

// The best of three runs, or of ten short ones.
template <typename Bake>
BakeTime time_bake(Bake bake) {
  Timings timings;
  std::size_t polygons = 0;
  for (int run = 0; run < 3 || (run < 10 && timings.mean() < 100); ++run) {
    timings.time([&] { polygons = bake(); });
  }
  return {timings.percentile(0), polygons};
}

bool race_recast(std::string_view name, const Level& level) {
  const BakeTime ours = time_bake([&] {
    return NavMesh(bake_nav_mesh(level.geometry, level.settings, level.markers)).polygons().size();
  });
  BakeTime theirs;
  std::string their_way;
  for (const std::optional<int> tile : {std::optional<int>(), {64}, {128}, {256}}) {
    const BakeTime time =
        time_bake([&] { return bake_with_plain_recast(level.geometry, level.settings, tile); });
    if (time.milliseconds < theirs.milliseconds) {
      theirs = time;
      their_way = tile ? fmt::format("tiles of {}", *tile) : "one solo mesh";
    }
  }
  const double ratio = theirs.milliseconds / ours.milliseconds;
  fmt::print("  {:<22}{:7.1f} ms {:6} {:7.1f} ms {:6}  {:<14}{:4.2f}\n", name, ours.milliseconds,
             ours.polygons, theirs.milliseconds, theirs.polygons, their_way, ratio);
  return ratio >= kLeastBakeRatio;
}

}  // namespace

bool bench_bake(std::uint64_t seed) {
  const tbb::global_control two_cores(tbb::global_control::max_allowed_parallelism, 2);
  const std::vector<std::pair<std::string_view, Level>> levels{
      {"The manor", read_level(source_path("navmeshes/manor.toml"))},
      {"The compound", read_level(source_path("navmeshes/compound.toml"))},
      {"Horde's rooms, 300 m",
       {.geometry = rooms({.rooms_per_side = 20, .seed = seed}).mesh(), .settings = kHordeBake}},
      {"The same on hills",
       {.geometry = rooms({.rooms_per_side = 20, .seed = seed, .hill_height = 2.5F}).mesh(),
        .settings = kHordeBake}},
      {"Four floors, 60 m",
       {.geometry = rooms({.rooms_per_side = 4, .seed = seed, .storeys = 4}).mesh()}}};
  fmt::print("Bake: on two cores, beside the fastest way of plain Recast on one\n");
  fmt::print("  {:<22}{:>17} {:>17}  {:<14}{}\n", "", "ghould, polygons", "Recast, polygons", "as",
             "times faster");
  bool is_met = true;
  for (const auto& [name, level] : levels) {
    is_met = race_recast(name, level) && is_met;
  }
  fmt::print("  the target is {} times faster\n\n", kLeastBakeRatio);
  return is_met;
}

}  // namespace ghould
