#include "server/replay/replay.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "server/replay/narrator.h"

namespace ghould {

Replay::Replay(const std::filesystem::path& path, std::vector<DataText> changes)
    : reader_(path), is_altered_(!changes.empty()) {
  try {
    reenactor_ = std::make_unique<Reenactor>(level(), opening(), std::move(changes));
  } catch (...) {
    if (is_altered_) {
      throw;
    }
    diverge(what_was_thrown());
  }
}

bool Replay::advance() {
  while (next_turn_ == reel_.turns.size()) {
    auto next = reel_.is_last ? std::nullopt : reader_.next_reel();
    if (!next) {
      return false;
    }
    reel_ = std::move(*next);
    next_turn_ = 0;
    recorded_hash_ = reel_.hash != 0 ? reel_.hash : recorded_hash_;
  }
  turn_ = std::move(reel_.turns[next_turn_++]);
  tick_ += static_cast<Tick>(std::ranges::count_if(turn_.commands, [](const Command& command) {
    return std::holds_alternative<command::Step>(command);
  }));
  for (const Pose& pose : turn_.poses) {
    recorded_poses_[pose.id] = pose;
  }
  for (const Happening& happening : turn_.happenings) {
    if (happening.kind == EventKind::leave) {
      recorded_poses_.erase(happening.subject);
    }
  }
  if (reenactor_) {
    reenact(next_turn_ == reel_.turns.size());
  }
  return true;
}

void Replay::reenact(bool ends_reel) {
  try {
    told_ = reenactor_->play(turn_.commands);
  } catch (...) {
    if (is_altered_) {
      throw;
    }
    diverge(what_was_thrown());
    return;
  }
  const Match& match = reenactor_->match();
  if (!divergence_ && (match.quick_hash() != turn_.check ||
                       (ends_reel && reel_.hash != 0 && match.hash() != reel_.hash))) {
    diverge("");
  }
}

void Replay::diverge(std::string cause) {
  divergence_ = {tick_, std::move(cause)};
  if (!is_altered_) {
    reenactor_.reset();
  }
}

std::vector<Pose> Replay::poses() const {
  if (reenactor_) {
    return poses_of(reenactor_->match());
  }
  std::vector<Pose> poses;
  poses.reserve(recorded_poses_.size());
  for (const auto& [id, pose] : recorded_poses_) {
    poses.push_back(pose);
  }
  return poses;
}

}  // namespace ghould
