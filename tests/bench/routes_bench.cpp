#include <DetourNavMeshQuery.h>
#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/nav/path_finder.h"
#include "server/world/router.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/commute.h"
#include "tests/bench/heap.h"
#include "tests/bench/timings.h"
#include "tests/scenes/horde.h"

namespace ghould {
namespace {

using Trip = Commute::Commuter;

struct Way {
  const char* name;
  std::function<void(const Trip&)> find_polygons;
  std::function<void(const Trip&)> find_corners;  // from nothing, too
  Timings polygons;
  Timings corners;
  double length = 0;
};

}  // namespace

bool bench_routes(std::uint64_t seed) {
  constexpr int kRoutes = 2000;
  constexpr double kTargetSpeed = 10;
  constexpr double kMostLength = 1.01;
  const auto stage = horde({.seed = seed}).stage;
  const NavMesh& mesh = stage->nav();
  const Commute commute(mesh, kRoutes, seed);
  const DoorStates doors;
  Router signs(mesh, stage->landmarks(), doors);
  std::optional<Signposts> signposts;
  Timings putting_up;
  const double heap_before = heap_kilobytes();
  putting_up.time([&] { signposts.emplace(mesh); });
  const double sign_megabytes = (heap_kilobytes() - heap_before) / 1000;
  signs.use(*signposts);
  Router search(mesh, stage->landmarks(), doors);
  PathFinder finder(mesh);
  dtNavMeshQuery query;
  query.init(&mesh.detour(), 16'384);
  const dtQueryFilter filter;

  std::vector<Vec3> corners;
  std::vector<dtPolyRef> path(mesh.polygons().size());
  Corridor corridor;
  const auto way_of = [&](const char* name, Router& router) {
    return Way{name,
               [&](const Trip& trip) { router.plan_route(trip.start, trip.goal, true, corridor); },
               [&](const Trip& trip) { corners = router.corners(trip.start, trip.goal); }};
  };
  std::array ways{way_of("ghould, by signposts", signs), way_of("ghould, by search", search),
                  Way{"Detour",
                      [&](const Trip& trip) {
                        int count = 0;
                        query.findPath(mesh.polygon(trip.start.polygon).detour_ref,
                                       mesh.polygon(trip.goal.polygon).detour_ref,
                                       glm::value_ptr(trip.start.position),
                                       glm::value_ptr(trip.goal.position), &filter, path.data(),
                                       &count, static_cast<int>(path.size()));
                      },
                      [&](const Trip& trip) { finder.find(trip.start, trip.goal, corners); }}};
  // The second pass is apart, or it would find the first one's work in the cache.
  for (const Trip& trip : commute.commuters()) {
    for (Way& way : ways) {
      way.polygons.time([&] { way.find_polygons(trip); });
    }
  }
  for (const Trip& trip : commute.commuters()) {
    for (Way& way : ways) {
      way.corners.time([&] { way.find_corners(trip); });
      way.length += length_of(corners) / kRoutes;
    }
  }

  const Way& detour = ways.back();
  fmt::print("Routes: {} between random points of the Horde's level\n", kRoutes);
  for (const Way& way : ways) {
    fmt::print(
        "  {:<22}polygons {:5.1f} us ({:4.1f} times faster)   with corners {:5.1f} us ({:4.1f})   "
        "{:.1f} m\n",
        way.name, way.polygons.mean() * 1000, detour.polygons.mean() / way.polygons.mean(),
        way.corners.mean() * 1000, detour.corners.mean() / way.corners.mean(), way.length);
  }
  fmt::print("  the signposts took {:.0f} ms and {:.1f} MB to put up\n", putting_up.mean(),
             sign_megabytes);
  fmt::print("  targets: {} times faster than findPath, at no more than {} times its length\n\n",
             kTargetSpeed, kMostLength);
  return detour.polygons.mean() >= ways.front().polygons.mean() * kTargetSpeed &&
         ways.front().length <= detour.length * kMostLength;
}

}  // namespace ghould
