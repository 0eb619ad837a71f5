#include <span>

#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

std::span<const PatrolPoint> points_of(const Mind& mind) {
  return std::span(mind.world.patrol_points).subspan(mind.self.route.first, mind.self.route.count);
}

class Patrol final : public ConfiguredState<PatrolSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  void enter(Mind& mind) const override {
    mind.self.patrol_weights.resize(mind.self.route.count, 1);
    mind.play(settings().pace.clip);
    set_out(mind);
  }

  Outcome tick(Mind& mind) const override {
    Errand& errand = mind.self.errand;
    if (!mind.is_holding()) {
      return Outcome::running;
    }
    if (errand.patrol_point) {
      arrive(mind, *errand.patrol_point);
      set_out(mind);
    } else if (errand.going_home) {
      errand.going_home = false;
      mind.world.crowd.face(mind.agent, mind.self.home_facing);
    }
    return Outcome::running;
  }

 private:
  void set_out(Mind& mind) const {
    const auto points = points_of(mind);
    Errand& errand = mind.self.errand;
    errand.patrol_point = draw(mind);
    errand.going_home =
        !errand.patrol_point &&
        std::ranges::find(points, mind.island(), &PatrolPoint::island) == points.end();
    if (errand.patrol_point || errand.going_home) {
      const Place& goal = errand.going_home ? mind.self.home : points[*errand.patrol_point].place;
      mind.world.crowd.travel(mind.agent, goal, settings().pace.stride);
    }
  }

  static std::optional<std::uint32_t> draw(Mind& mind) {
    const auto points = points_of(mind);
    const IslandId island = mind.island();
    // In a crowd it arrives within its own radius of the point.
    const float underfoot = mind.body().radius + 0.2F;
    const auto weight_of = [&](std::uint32_t point) {
      const bool stands_on =
          length_squared(points[point].place.position - mind.position()) < underfoot * underfoot;
      return points[point].island == island && !stands_on ? mind.self.patrol_weights[point] : 0.0F;
    };
    double total = 0;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
      total += weight_of(point);
    }
    const double drawn = total * mind.self.random.fraction();
    double so_far = 0;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
      so_far += weight_of(point);
      if (so_far > drawn) {
        return point;
      }
    }
    return std::nullopt;
  }

  void arrive(Mind& mind, std::uint32_t reached) const {
    constexpr float kLeastWeight = 1e-30F;  // so that no point ever becomes impossible
    const auto points = points_of(mind);
    std::vector<float>& weights = mind.self.patrol_weights;
    mind.world.emit(EventKind::arrive, mind.self.id, mind.self.route.first + reached);
    weights[reached] = std::max(weights[reached] * settings().weight_after_visit, kLeastWeight);
    for (std::uint32_t point = 0; point < points.size(); ++point) {
      if (weights[point] >= 1 && points[point].island == points[reached].island) {
        return;
      }
    }
    std::ranges::fill(weights, 1.0F);
  }
};

}  // namespace

std::shared_ptr<const State> make_state(const PatrolSettings& settings) {
  return std::make_shared<Patrol>(settings);
}

}  // namespace ghould
