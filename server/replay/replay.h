#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/replay/recording_file.h"
#include "server/replay/reenactor.h"

namespace ghould {

// Plays a recording a turn at a time. For as long as it can it runs the match again, and from
// then on it tells the story that was recorded.
class Replay {
 public:
  // Where the match first went another way than it was recorded to.
  struct Divergence {
    Tick tick = 0;
    std::string cause;  // if there is more to say than that the states differ
  };

  // With `changes` to its data files, the match runs on however it differs. Throws Error.
  explicit Replay(const std::filesystem::path& path, std::vector<DataText> changes = {});

  // Plays the next turn, or returns false. Throws Error for a file that is damaged there.
  bool advance();

  const Level& level() const { return reader_.level(); }
  const Opening& opening() const { return reader_.opening(); }
  Tick tick() const { return tick_; }
  double seconds() const { return static_cast<double>(tick_) / opening().tick_rate; }
  // Null once it tells the recorded story.
  Match* match() { return reenactor_ ? &reenactor_->match() : nullptr; }
  // Those of this turn.
  std::span<const Happening> happenings() const { return reenactor_ ? told_ : recorded(); }
  const std::vector<Happening>& recorded() const { return turn_.happenings; }
  // In order of id. Recorded ones are up to half a second old, or more in a crowd.
  std::vector<Pose> poses() const;
  std::uint64_t hash() const { return reenactor_ ? reenactor_->match().hash() : recorded_hash_; }

  const std::optional<Divergence>& divergence() const { return divergence_; }
  // Whether the match's own end has been reached, and not just that of the file.
  bool is_whole() const { return reel_.is_last; }

 private:
  void reenact(bool ends_reel);
  void diverge(std::string cause);

  RecordingReader reader_;
  bool is_altered_;
  std::unique_ptr<Reenactor> reenactor_;
  Reel reel_;
  std::size_t next_turn_ = 0;
  Turn turn_;
  Tick tick_ = 0;
  std::uint64_t recorded_hash_ = 0;
  std::vector<Happening> told_;
  std::map<EntityId, Pose> recorded_poses_;
  std::optional<Divergence> divergence_;
};

}  // namespace ghould
