#include <fmt/core.h>

#include "protocol/nav/path_finder.h"
#include "server/world/router.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/commute.h"
#include "tests/bench/timings.h"
#include "tests/scenes/horde.h"

namespace ghould {

bool bench_routes(std::uint64_t seed) {
  constexpr int kRoutes = 2000;
  const auto stage = horde({.seed = seed}).stage;
  const Commute commute(stage->nav(), kRoutes, seed);
  const DoorStates doors;
  Router router(stage->nav(), stage->landmarks(), doors);
  PathFinder detour(stage->nav());
  Timings ours;
  Timings theirs;
  double our_length = 0;
  double their_length = 0;
  std::vector<Vec3> corners;
  for (const Commute::Commuter& trip : commute.commuters()) {
    ours.time([&] { corners = router.corners(trip.start, trip.goal); });
    our_length += length_of(corners);
    theirs.time([&] { detour.find(trip.start, trip.goal, corners); });
    their_length += length_of(corners);
  }

  fmt::print("Routes: {} between random points of the Horde's level, with their corners\n",
             kRoutes);
  fmt::print("  ghould   mean {:5.1f} us, {:.1f} m\n", ours.mean() * 1000, our_length / kRoutes);
  fmt::print("  Detour   mean {:5.1f} us, {:.1f} m\n", theirs.mean() * 1000,
             their_length / kRoutes);
  fmt::print("  {:.1f} times faster, and {:.1f}% of the length\n\n", theirs.mean() / ours.mean(),
             our_length / their_length * 100);
  return our_length <= their_length * 1.01;
}

}  // namespace ghould
