#include "client_stub/library/presenter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ghould::client {

Presenter::Presenter(const Session& session, Play& play, net::Time now)
    : player_(session.player),
      tick_rate_(session.movement.tick_rate),
      play_(play),
      started_(now),
      advanced_(now),
      playhead_(tick_rate_),
      interpolator_(session.catalog, tick_rate_),
      pacer_(tick_rate_),
      predicted_(play.predicted_place().position),
      was_alive_(play.is_alive()) {
  note_snapshot(now);
}

void Presenter::note_snapshot(net::Time now) {
  constexpr float kLongestSmoothed = 3;
  playhead_.note_snapshot(play_.tick(), ticks_at(now));
  interpolator_.record(play_.tick(), play_.entities());
  pacer_.note_waiting(play_.inputs_waiting());

  const Vec3 before = std::exchange(predicted_, play_.predicted_place().position);
  correction_ += before - predicted_;
  const bool has_spawned = !std::exchange(was_alive_, play_.is_alive()) && play_.is_alive();
  if (has_spawned || glm::length(correction_) > kLongestSmoothed) {
    correction_ = step_ = {};
  }
}

bool Presenter::advance(net::Time now, const Steer& steer) {
  constexpr std::chrono::duration<float> kFadeTime(0.1F);
  correction_ *= std::exp((std::exchange(advanced_, now) - now) / kFadeTime);
  playhead_.advance(ticks_at(now));
  is_stale_ = true;
  const int due = pacer_.advance(ticks_at(now));
  for (int left = steer ? due : 0; left > 0; --left) {
    const Intent intent = steer(picture());
    play_.add_input(intent.input, intent.view_tick, now);
    step_ = play_.predicted_place().position - predicted_;
    predicted_ = play_.predicted_place().position;
    facing_ = intent.input.facing;
  }
  if (due > 0 && !steer) {
    step_ = {};
  }
  return due > 0;
}

Picture Presenter::picture() {
  if (std::exchange(is_stale_, false)) {
    drawn_tick_ = playhead_.tick();
    interpolator_.draw(drawn_tick_, drawn_);
  }
  draw_own_player();
  return last_picture();
}

double Presenter::ticks_at(net::Time time) const {
  return net::seconds_in(time - started_) * tick_rate_;
}

// Health and clips stay in step with the others, so that a blow hurts as it is seen to land.
void Presenter::draw_own_player() {
  const auto own =
      std::ranges::lower_bound(drawn_, player_, {}, [](const Drawn& one) { return one.state.id; });
  if (own == drawn_.end() || own->state.id != player_) {
    return;
  }
  const bool is_alive = own->state.health > 0;
  if (!is_alive && play_.is_alive()) {
    return;  // the body lies where it fell until the picture reaches the respawn
  }
  own->state.position = predicted_ - step_ * (1 - pacer_.phase()) + correction_;
  own->velocity = step_ * static_cast<float>(tick_rate_);
  if (is_alive && facing_) {
    own->state.facing = *facing_;
  }
}

}  // namespace ghould::client
