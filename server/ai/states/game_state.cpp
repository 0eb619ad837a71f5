#include "server/ai/states/game_state.h"

#include <typeinfo>
#include <utility>

#include "server/ai/api_points.h"
#include "server/ai/senses.h"

namespace ghould {
namespace {

class MindView final : public game::Monster {
 public:
  explicit MindView(Mind& mind) : mind_(mind), self_(mind.self) {}
  virtual ~MindView() = default;

  game::Id id() const override { return self_.id; }
  game::Point position() const override { return point_of(mind_.position()); }
  game::Point home() const override { return point_of(self_.home.position); }
  double health_share() const override { return 1.0 * self_.health / self_.type->health; }
  std::optional<game::Point> target() const override {
    const Player* player = mind_.target();
    return player != nullptr ? std::optional(point_of(player->place.position)) : std::nullopt;
  }
  std::optional<game::Point> clue() const override {
    return self_.clue ? std::optional(point_of(self_.clue->place.position)) : std::nullopt;
  }
  double seconds_in_state() const override {
    return 1.0 * (mind_.now() - self_.task.since) / mind_.rules.movement.tick_rate;
  }
  bool is_standing() const override { return mind_.is_holding(); }
  bool can_see(game::Point point) const override { return sees_point(mind_, vector_of(point)); }

  double random() override { return self_.random.fraction(); }
  std::span<float, 4> memory() override { return self_.task.memory; }
  void go_to(game::Point point, float speed) override {
    const Vec3 goal = vector_of(point);
    const auto floor = mind_.world.nav.locate(goal);
    mind_.travel_towards(
        floor ? *floor : mind_.world.crowd.reach().nearest_place(mind_.body().walker(), goal),
        stride_of(speed));
  }
  void chase(float speed) override {
    if (mind_.target() != nullptr) {
      mind_.pursue(stride_of(speed));
    } else {
      stop();
    }
  }
  void stop() override { mind_.world.crowd.hold(mind_.agent); }
  void face(game::Point point) override {
    mind_.world.crowd.face(mind_.agent, plan(vector_of(point) - mind_.position()));
  }
  bool hit(int damage, float reach) override {
    const auto points = static_cast<std::uint16_t>(within(damage, 0, 0xFFFF, "damage"));
    const Player* player = mind_.target();
    const bool lands =
        player != nullptr && is_in_reach(mind_, *player, within(reach, 0, 1000, "a reach"));
    if (lands) {
      mind_.hit(self_.pursuit.target, points);
    }
    return lands;
  }
  void make_noise(float range) override {
    mind_.world.noises.push_back(
        {mind_.footing(), within(range, 0, 1000, "the range of a noise"), {}, true});
  }
  void think_within(double seconds) override {
    mind_.wake_by(mind_.now() +
                  mind_.rules.ticks(static_cast<float>(within(seconds, 0, 86'400, "a wait"))));
  }

 private:
  float stride_of(float speed) const {
    return mind_.rules.stride(within(speed, 0, 100, "a speed"));
  }

  Mind& mind_;
  ghould::Monster& self_;
};

class GameState final : public State {
 public:
  GameState(std::unique_ptr<game::State> state, const Clip& clip)
      : state_(std::move(state)), clip_(clip) {}

  void enter(Mind& mind) const override {
    mind.play(clip_);
    MindView view(mind);
    state_->enter(view);
  }
  Outcome tick(Mind& mind) const override {
    MindView view(mind);
    return state_->tick(view) ? Outcome::done : Outcome::running;
  }
  void exit(Mind& mind) const override {
    MindView view(mind);
    state_->exit(view);
    view.stop();
  }
  bool does_harm() const override { return state_->does_harm(); }
  const std::type_info& kind() const override {
    const game::State& state = *state_;
    return typeid(state);
  }

 private:
  std::unique_ptr<game::State> state_;
  Clip clip_;
};

class GameCondition final : public Condition {
 public:
  explicit GameCondition(std::unique_ptr<game::Condition> condition)
      : condition_(std::move(condition)) {}

  bool holds(Mind& mind, State::Outcome /*outcome*/) const override {
    return condition_->holds(MindView(mind));
  }

 private:
  std::unique_ptr<game::Condition> condition_;
};

}  // namespace

std::shared_ptr<const State> adapt(std::unique_ptr<game::State> state, const Clip& clip) {
  return std::make_shared<GameState>(std::move(state), clip);
}

std::shared_ptr<const Condition> adapt(std::unique_ptr<game::Condition> condition) {
  return std::make_shared<GameCondition>(std::move(condition));
}

}  // namespace ghould
