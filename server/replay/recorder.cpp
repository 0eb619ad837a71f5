#include "server/replay/recorder.h"

#include <algorithm>
#include <utility>

#include "server/replay/narrator.h"

namespace ghould {

Opening opening_of(const Match& match) {
  const Rules& rules = match.rules();
  return {.seed = match.seed(),
          .tick_rate = rules.movement.tick_rate,
          .data = match.stage().rules().data,
          .tuning = rules.retunings > 0 ? rules.data : std::vector<DataText>()};
}

Recorder::Recorder(Match& match, Sink sink) : match_(match), sink_(std::move(sink)) {
  match.keep_journal(&journal_);
}

Recorder::~Recorder() {
  match_.keep_journal(nullptr);
  if (!reel_.turns.empty()) {
    sink_(std::move(reel_));
  }
}

void Recorder::end_turn() {
  reel_.turns.push_back({journal_, match_.quick_hash(),
                         happenings_of(match_, cursor_.advance(match_)), changed_poses()});
  journal_.clear();
  if (match_.tick() % match_.rules().movement.tick_rate == 0) {
    hand_over();
  }
}

void Recorder::finish() {
  if (!journal_.empty()) {
    end_turn();
  }
  reel_.is_last = true;
  hand_over();
}

void Recorder::hand_over() {
  reel_.hash = match_.hash();
  sink_(std::exchange(reel_, {}));
}

// They are only for a release that can no longer run the match, so a crowd gets fewer.
std::vector<Pose> Recorder::changed_poses() {
  constexpr Tick kPosesForATick = 16;
  if (match_.tick() < next_poses_) {
    return {};
  }
  const std::vector<Pose> earlier = std::exchange(poses_, poses_of(match_));
  next_poses_ = match_.tick() + std::max(match_.rules().ticks(0.5F),
                                         static_cast<Tick>(poses_.size()) / kPosesForATick);
  std::vector<Pose> changed = poses_;
  std::erase_if(changed, [&](const Pose& pose) {
    const auto before = std::ranges::lower_bound(earlier, pose.id, {}, &Pose::id);
    return before != earlier.end() && *before == pose;
  });
  return changed;
}

}  // namespace ghould
