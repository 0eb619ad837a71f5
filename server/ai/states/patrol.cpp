#include <span>
#include <utility>

#include "server/ai/states/configured_state.h"

namespace ghould {
namespace {

std::span<const PatrolPoint> points_of(const Mind& mind) {
  return std::span(mind.world.patrol_points).subspan(mind.self.route.first, mind.self.route.count);
}

// In a crowd a monster arrives within its own radius of a point.
bool stands_on(const Mind& mind, const Place& place) {
  const float underfoot = mind.body().radius + 0.2F;
  return length_squared(mind.fitted(place).position - mind.position()) < underfoot * underfoot;
}

bool can_get_to(const Mind& mind, const PatrolPoint& point) {
  return mind.body().size == kPlayerSize ? mind.can_reach(point.room) : mind.can_reach(point.place);
}

bool is_worth_going(const Mind& mind, const PatrolPoint& point) {
  return !stands_on(mind, point.place) && can_get_to(mind, point);
}

class Patrol final : public ConfiguredState<PatrolSettings> {
 public:
  using ConfiguredState::ConfiguredState;

  bool patrols() const override { return true; }

  void enter(Mind& mind) const override {
    mind.self.patrol_weights.resize(mind.self.route.count, 1);
    set_out(mind);
  }

  Outcome tick(Mind& mind) const override {
    Task& task = mind.self.task;
    if (!mind.is_holding()) {
      return Outcome::running;
    }
    if (task.patrol_point) {
      if (!mind.body().was_blocked) {
        arrive(mind, *task.patrol_point);
      }
      set_out(mind);
    } else if (std::exchange(task.going_home, false)) {
      mind.world.crowd.face(mind.agent, mind.self.home_facing);
      rest(mind);
    } else if (task.doors_version != mind.world.doors.version()) {
      set_out(mind);  // a door may have opened a way
    }
    return Outcome::running;
  }

 private:
  void set_out(Mind& mind) const {
    const auto points = points_of(mind);
    Task& task = mind.self.task;
    task.doors_version = mind.world.doors.version();
    task.patrol_point = settings().in_order ? next_in_order(mind) : draw(mind);
    if (task.patrol_point) {
      walk(mind, points[*task.patrol_point].place);
      return;
    }
    const auto is_in_reach = [&](const PatrolPoint& point) { return can_get_to(mind, point); };
    task.going_home = std::ranges::none_of(points, is_in_reach);
    if (task.going_home && !stands_on(mind, mind.self.home) && mind.can_reach(mind.self.home)) {
      walk(mind, mind.self.home);
    } else {
      rest(mind);
    }
  }

  static std::optional<std::uint32_t> next_in_order(Mind& mind) {
    const auto points = points_of(mind);
    for (std::size_t skipped = 0; skipped < points.size(); ++skipped) {
      const auto point =
          static_cast<std::uint32_t>((mind.self.next_point + skipped) % points.size());
      if (is_worth_going(mind, points[point])) {
        return mind.self.next_point = point;
      }
    }
    return std::nullopt;
  }

  static std::optional<std::uint32_t> draw(Mind& mind) {
    const auto points = points_of(mind);
    const auto weight_of = [&](std::uint32_t point) { return mind.self.patrol_weights[point]; };
    // Drawing again after a point that will not do gives the same odds, and seldom looks at them
    // all.
    const auto first = mind.self.random.weighted(mind.self.route.count, weight_of);
    if (!first || is_worth_going(mind, points[*first])) {
      return first;
    }
    return mind.self.random.weighted(mind.self.route.count, [&](std::uint32_t point) {
      return is_worth_going(mind, points[point]) ? weight_of(point) : 0.0F;
    });
  }

  void arrive(Mind& mind, std::uint32_t reached) const {
    constexpr float kLeastWeight = 1e-30F;  // so that no point ever becomes impossible
    const auto points = points_of(mind);
    std::vector<float>& weights = mind.self.patrol_weights;
    mind.world.emit(EventKind::arrive, mind.self.id, mind.self.route.first + reached);
    mind.self.next_point = reached + 1;
    weights[reached] = std::max(weights[reached] * settings().weight_after_visit, kLeastWeight);
    for (std::uint32_t point = 0; point < points.size(); ++point) {
      if (weights[point] >= 1 && can_get_to(mind, points[point])) {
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
