#pragma once

#include <functional>
#include <vector>

#include "client_stub/library/input_pacer.h"
#include "client_stub/library/input_sampler.h"
#include "client_stub/library/interpolator.h"
#include "client_stub/library/play.h"
#include "client_stub/library/playhead.h"

namespace ghould::client {

// Bridges the server's ticks and the game's frames: pictures one way, and inputs the other.
class Presenter {
 public:
  using Steer = std::function<Intent(const Picture&)>;

  // `play` has begun. It and `session` must outlive this.
  Presenter(const Session& session, Play& play, net::Time now);

  // Call it when `play` has taken a snapshot.
  void note_snapshot(net::Time now);
  // Moves the picture on, and gives `play` an input from `steer`, if there is one, for each tick
  // that is due. Returns whether any was.
  bool advance(net::Time now, const Steer& steer);
  // Without events. It lasts until the next call of either.
  Picture picture();
  // The same, but as it was last drawn.
  Picture last_picture() const { return {drawn_tick_, drawn_}; }

  // Turns the own player at once, rather than with the next input.
  void face(Yaw facing) { facing_ = facing; }
  float delay_ms() const { return static_cast<float>(playhead_.delay() * 1000 / tick_rate_); }

 private:
  double ticks_at(net::Time time) const;
  void draw_own_player();

  EntityId player_;
  int tick_rate_;
  Play& play_;
  net::Time started_;
  net::Time advanced_;
  Playhead playhead_;
  Interpolator interpolator_;
  InputPacer pacer_;
  std::vector<Drawn> drawn_;
  double drawn_tick_ = 0;
  bool is_stale_ = true;

  Vec3 predicted_;     // the own player's place, when last looked at
  Vec3 step_{};        // that the last input took
  Vec3 correction_{};  // what is still to fade of the jumps in `predicted_`
  bool was_alive_;
  std::optional<Yaw> facing_;
};

}  // namespace ghould::client
