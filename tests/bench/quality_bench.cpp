#include <fmt/core.h>

#include "server/world/crowd.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/commute.h"
#include "tests/bench/tuned_crowd.h"
#include "tests/scenes/detour_judge.h"
#include "tests/scenes/horde.h"

namespace ghould {
namespace {

constexpr int kQualityRate = 30;
constexpr int kQualitySeconds = 20;
constexpr int kStuckSeconds = 5;
constexpr double kLeastShareOfProgress = 0.95;

// The project's crowd, with the calls of TunedCrowd.
class OwnCrowd {
 public:
  explicit OwnCrowd(const Stage& stage)
      : doors_(stage.nav()),
        crowd_(stage.nav(), stage.landmarks(), doors_, kQualityRate),
        radius_(stage.nav().agent_radius()) {
    crowd_.router().use(*stage.signposts());
  }

  void add(const Place& place, float speed) {
    crowd_.put(static_cast<AgentId>(crowd_.size()), place, {0, 1}, {radius_});
    strides_.push_back(speed / kQualityRate);
  }
  void travel(int agent, const Place& goal) { crowd_.travel(agent, goal, strides_[agent]); }
  void step(float /*seconds*/) { crowd_.step(++now_); }
  Place place_of(int agent) const { return crowd_[agent].place; }

 private:
  Doors doors_;
  Crowd crowd_;
  float radius_;
  std::vector<float> strides_;
  Tick now_ = 0;
};

struct Quality {
  double progress = 0;  // the share of free walking speed at which goals came nearer
  double overlap = 0;   // mean metres by which an agent is inside others
  int stuck = 0;
  int off_mesh = 0;
};

double total_overlap(const std::vector<Vec2>& points, float radius) {
  SpatialGrid grid;
  grid.sort(points, 2 * radius);
  double total = 0;
  for (std::uint32_t one = 0; one < points.size(); ++one) {
    grid.for_each_near(points[one], 2 * radius, [&](std::uint32_t other) {
      const float gap = glm::distance(points[one], points[other]);
      total += other != one ? std::max(0.0F, 2 * radius - gap) : 0;
    });
  }
  return total;
}

template <typename Mover>
Quality measure(const Stage& stage, Mover& mover, int count, std::uint64_t seed) {
  Commute commute(stage.nav(), count, seed);
  const std::vector<Commute::Commuter> first = commute.commuters();
  const DetourJudge judge(stage.nav());
  commute.begin(mover);
  Quality quality;
  std::vector<Vec2> points(count);
  std::vector<Vec2> earlier(count);
  std::ranges::transform(first, earlier.begin(),
                         [](const auto& commuter) { return plan(commuter.start.position); });
  for (int second = 1; second <= kQualitySeconds; ++second) {
    for (int tick = 0; tick < kQualityRate; ++tick) {
      commute.step(mover, 1.0F / kQualityRate);
    }
    for (int agent = 0; agent < count; ++agent) {
      points[agent] = plan(mover.place_of(agent).position);
      quality.off_mesh += judge.is_on_mesh(mover.place_of(agent).position) ? 0 : 1;
      if (second % kStuckSeconds == 0) {
        quality.stuck += glm::distance(points[agent], earlier[agent]) < 0.5F ? 1 : 0;
        earlier[agent] = points[agent];
      }
    }
    quality.overlap += total_overlap(points, stage.nav().agent_radius()) / count / kQualitySeconds;
  }

  const DoorStates doors;
  Router router(stage.nav(), stage.landmarks(), doors);
  Corridor corridor;
  double gained = 0;
  double possible = 0;
  for (int agent = 0; agent < count; ++agent) {
    if (const Place& goal = first[agent].goal; commute.commuters()[agent].goal == goal) {
      gained += router.plan_route(first[agent].start, goal, true, corridor).value() -
                router.plan_route(mover.place_of(agent), goal, true, corridor).value();
      possible += first[agent].speed * kQualitySeconds;
    }
  }
  quality.progress = gained / possible;
  return quality;
}

}  // namespace

bool bench_crowd_quality(std::uint64_t seed) {
  const HordePlan plan{.seed = seed};
  const auto count = static_cast<int>(plan.monsters);
  const auto stage = horde(plan).stage;
  OwnCrowd own(*stage);
  TunedCrowd baseline(stage->nav(), count);
  const Quality ours = measure(*stage, own, count, seed);
  const Quality theirs = measure(*stage, baseline, count, seed);

  fmt::print("Quality: {} agents walk to the same goals in the Horde's level for {} s\n", count,
             kQualitySeconds);
  for (const auto& [name, quality] : {std::pair{"ghould", ours}, {"tuned dtCrowd", theirs}}) {
    fmt::print("  {:<15}progress {:5.1f}%   overlap {:5.1f} cm   stuck {}   off the mesh {}\n",
               name, quality.progress * 100, quality.overlap * 100, quality.stuck,
               quality.off_mesh);
  }
  fmt::print("\n");
  return ours.progress >= theirs.progress * kLeastShareOfProgress &&
         ours.overlap <= theirs.overlap && ours.stuck <= theirs.stuck && ours.off_mesh == 0;
}

}  // namespace ghould
