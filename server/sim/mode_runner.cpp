#include "server/sim/mode_runner.h"

#include <utility>

#include "protocol/error.h"

namespace ghould {

void ModeRunner::before_step() {
  // A server takes one step before its first player is in, and that is not yet the game.
  if (!has_started_ && (world_.now > 0 || !notices_.empty())) {
    has_started_ = true;
    mode_->on_start(control_);
  }
  catch_up();
}

void ModeRunner::on_tick() {
  if (is_running()) {
    mode_->on_tick(control_);
  }
  catch_up();
}

void ModeRunner::after_step() {
  events_told_ = 0;
  output_.messages = std::exchange(pending_.messages, {});
  output_.results = std::exchange(pending_.results, {});
}

// By index, since what the mode does on being told adds to both lists.
void ModeRunner::catch_up() {
  constexpr std::size_t kLongestChain = 1'000'000;
  const std::size_t most = notices_.size() + world_.events.size() + kLongestChain;
  for (std::size_t next = 0; next < notices_.size() || events_told_ < world_.events.size();) {
    if (next + events_told_ > most) {
      throw Error("the mode keeps causing what it then responds to");
    }
    if (next < notices_.size()) {
      tell(Notice(std::move(notices_[next++])));
    } else {
      tell(world_.events[events_told_++]);
    }
  }
  notices_.clear();
}

void ModeRunner::tell(const Notice& notice) {
  if (!is_running()) {
    return;
  }
  if (notice.kind == Notice::Kind::leave) {
    if (std::erase(known_, notice.player) > 0) {
      mode_->on_leave(control_, notice.player);
    }
  } else if (!control_.find(notice.player)) {
    return;  // they have left since, and one who never lasted a tick is not mentioned at all
  } else if (notice.kind == Notice::Kind::join) {
    known_.push_back(notice.player);
    mode_->on_join(control_, notice.player);
  } else if (notice.kind == Notice::Kind::message) {
    mode_->on_message(control_, notice.player, notice.bytes);
  } else {
    // Of two who reach for one thing at once, the second finds it gone.
    mode_->on_use(control_, notice.player, control_.find(notice.used) ? notice.used : kNoEntity);
  }
}

void ModeRunner::tell(Event event) {
  if (!is_running()) {
    return;
  }
  if (event.kind == EventKind::damage) {
    mode_->on_damage(control_, event.subject, event.other, static_cast<int>(event.value));
  } else if (event.kind == EventKind::death) {
    mode_->on_death(control_, event.subject, event.other);
  } else if (event.kind == EventKind::alert) {
    mode_->on_alert(control_, static_cast<int>(event.value));
  }
}

}  // namespace ghould
