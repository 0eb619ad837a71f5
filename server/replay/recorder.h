#pragma once

#include <functional>
#include <vector>

#include "server/replay/recording.h"
#include "server/sim/event_cursor.h"

namespace ghould {

Opening opening_of(const Match& match);

// Gathers what is done to a match and what comes of it into reels. It touches no file.
class Recorder {
 public:
  using Sink = std::function<void(Reel reel)>;

  // Nothing must have been done to `match` yet, and it must outlive the recorder.
  Recorder(Match& match, Sink sink);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  // Hands over the turns that have ended. It runs none of the match's code, which may have failed.
  ~Recorder();

  // Call it before the first step, and at least once after each.
  void end_turn();
  // Ends the recording as one that is whole.
  void finish();

 private:
  std::vector<Pose> changed_poses();
  void hand_over();

  Match& match_;
  Sink sink_;
  Journal journal_;
  EventCursor cursor_;
  Reel reel_;
  std::vector<Pose> poses_;
  Tick next_poses_ = 0;
};

}  // namespace ghould
