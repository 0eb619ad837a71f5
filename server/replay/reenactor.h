#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "server/content/data_files.h"
#include "server/replay/recording.h"
#include "server/sim/event_cursor.h"

namespace ghould {

// Runs a recorded match again. Its commands need not be trusted, and all throws Error.
class Reenactor {
 public:
  // `changes` lie over the recorded data files, and over each retuning of them.
  Reenactor(Level level, const Opening& opening, std::vector<DataText> changes);

  // One turn.
  std::vector<Happening> play(const Journal& commands);

  Match& match() { return *match_; }

 private:
  DataFiles data_from(const std::vector<DataText>& recorded) const;
  EntityId player(EntityId recorded) const;

  void obey(command::Step step);
  void obey(const command::Join& join);
  void obey(command::Leave leave);
  void obey(const command::Steer& steer);
  void obey(const command::Deliver& deliver);
  void obey(const command::Teleport& teleport);
  void obey(command::MakeNoise noise);
  void obey(command::MakeInvulnerable made);
  void obey(command::Kill kill);
  void obey(command::RemoveMonster removal);
  void obey(const command::Retune& retune);

  std::vector<DataText> changes_;
  std::unique_ptr<Match> match_;
  EventCursor cursor_;
  // Under changed rules, a player may get another id than the recorded one.
  std::unordered_map<EntityId, EntityId> players_;
  bool has_stepped_ = false;  // in this turn
  bool may_retune_ = false;
};

}  // namespace ghould
