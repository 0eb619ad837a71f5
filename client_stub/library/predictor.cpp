#include "client_stub/library/predictor.h"

#include <algorithm>

#include "protocol/net/wrap.h"

namespace ghould::client {

void Predictor::add(const Input& input, net::Time now) {
  constexpr std::size_t kMostSteps = 512;
  steps_.push_back({++newest_, input, now, move(place(), input)});
  if (steps_.size() > kMostSteps) {
    steps_.pop_front();
  }
}

std::optional<Predictor::Verdict> Predictor::reconcile(std::uint16_t last_input, const Place& place,
                                                       bool alive) {
  std::optional<Verdict> verdict;
  Place expected = confirmed_;
  for (; !steps_.empty() && net::lead(last_input, steps_.front().number) >= 0; steps_.pop_front()) {
    expected = steps_.front().result;
    verdict = {steps_.front().sent};
  }
  if (const bool spawned = alive && !alive_; verdict && !spawned) {
    verdict->error_m = glm::distance(expected.position, place.position);
  }
  const bool surprised = expected != place || alive != alive_;
  confirmed_ = place;
  alive_ = alive;
  if (surprised) {
    Place from = place;
    for (Step& step : steps_) {
      from = step.result = move(from, step.input);
    }
  }
  return verdict;
}

net::InputBatch Predictor::unconfirmed() const {
  net::InputBatch batch{.newest = newest_,
                        .count = std::min(steps_.size(), net::InputBatch::kMaxInputs)};
  std::ranges::transform(steps_.end() - static_cast<int>(batch.count), steps_.end(),
                         batch.inputs.begin(), &Step::input);
  return batch;
}

Place Predictor::move(const Place& from, const Input& input) const {
  return alive_ ? move_player(nav_, rules_, from, input) : from;
}

}  // namespace ghould::client
