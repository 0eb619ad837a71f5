#pragma once

#include "server/ai/rules.h"
#include "server/world/world.h"

namespace ghould {

// The alert level of a match, from 1 to 4, and its rules for going down.
class Alert {
 public:
  static constexpr int kCalm = 1;
  static constexpr int kChecking = 2;
  static constexpr int kHunting = 3;
  static constexpr int kLockdown = 4;

  Alert(World& world, const HeadquartersRules& rules) : world_(world), rules_(rules) {}

  int level() const { return level_; }

  // Restarts the count of quiet time.
  void disturb() { quiet_since_ = world_.now; }

  // Returns whether the level rose.
  bool raise(int level, Cue cause) {
    disturb();
    return level > level_ && change(level, cause);
  }

  // Every check has been answered, and none found anything.
  void stand_down() {
    if (level_ == kChecking) {
      change(kCalm, Cue::nothing_found);
    }
  }

  void decay(bool someone_is_missing) {
    if (someone_is_missing) {
      disturb();
    }
    const Tick quiet = world_.now - quiet_since_;
    if ((level_ == kChecking && quiet >= rules_.level_2_falls_after) ||
        (level_ == kHunting && quiet >= rules_.level_3_falls_after)) {
      change(level_ - 1, Cue::quiet);
      disturb();
    }
  }

 private:
  bool change(int level, Cue cause) {
    level_ = level;
    world_.emit(EventKind::alert, kNoEntity, level, static_cast<CueId>(cause));
    return true;
  }

  World& world_;
  const HeadquartersRules& rules_;
  int level_ = kCalm;
  Tick quiet_since_ = 0;
};

}  // namespace ghould
