#include "client_stub/library/predictor.h"

#include <algorithm>

#include "protocol/net/wrap.h"

namespace ghould::client {

void Predictor::add(const Input& input, std::uint16_t view_time, net::Time now) {
  constexpr std::size_t kMostSteps = 512;
  Step step{++newest_, input, view_time, now};
  predict(step, steps_.empty() ? confirmed_ : steps_.back());
  steps_.push_back(step);
  if (steps_.size() > kMostSteps) {
    steps_.pop_front();
    doors_are_stale_ = true;
  }
}

void Predictor::learn_door(DoorId door, bool shut) {
  doors_are_stale_ |= confirmed_doors_.is_shut(door) != shut;
  confirmed_doors_.set_shut(door, shut);
}

std::optional<Predictor::Verdict> Predictor::reconcile(std::uint16_t last_input, const Place& place,
                                                       bool alive) {
  std::optional<Verdict> verdict;
  for (; !steps_.empty() && net::lead(last_input, steps_.front().number) >= 0; steps_.pop_front()) {
    confirmed_ = steps_.front();
    doors_are_stale_ |= confirmed_.door.has_value();
    verdict = {confirmed_.sent};
  }
  if (const bool spawned = alive && !alive_; verdict && !spawned) {
    verdict->error_m = glm::distance(confirmed_.result.position, place.position);
  }
  const bool surprised = confirmed_.result != place || alive != alive_ || doors_are_stale_;
  confirmed_.result = place;
  if (!alive || !alive_) {
    confirmed_.input = {};  // a new life starts with no button held
  }
  alive_ = alive;
  if (surprised) {
    predict_again();
  }
  return verdict;
}

net::InputBatch Predictor::unconfirmed() const {
  net::InputBatch batch{.newest = newest_,
                        .count = std::min(steps_.size(), net::InputBatch::kMaxInputs)};
  const auto first = steps_.end() - static_cast<int>(batch.count);
  std::ranges::transform(first, steps_.end(), batch.inputs.begin(), &Step::input);
  const auto attacks = [](const Input& input) {
    return input.holds(Button::shoot) || input.holds(Button::strike);
  };
  if (std::ranges::any_of(batch.inputs, attacks)) {
    std::ranges::transform(first, steps_.end(), batch.view_times.emplace().begin(),
                           &Step::view_time);
  }
  return batch;
}

void Predictor::predict(Step& step, const Step& before) {
  step.result =
      alive_ ? move_player(nav_, rules_, before.result, step.input, doors_) : before.result;
  step.door =
      alive_ ? use_at(nav_, rules_, step.result, step.input, before.input).door : std::nullopt;
  if (step.door) {
    doors_.set_shut(*step.door, !doors_.is_shut(*step.door));
  }
}

void Predictor::predict_again() {
  doors_ = confirmed_doors_;
  doors_are_stale_ = false;
  const Step* before = &confirmed_;
  for (Step& step : steps_) {
    predict(step, *before);
    before = &step;
  }
}

}  // namespace ghould::client
