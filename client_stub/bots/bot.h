#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client_stub/bots/report.h"
#include "client_stub/brain/brain.h"
#include "client_stub/library/client.h"
#include "client_stub/support/tick_pacer.h"

namespace ghould::bots {

// One for each navmesh in use, shared by all the bots on it.
using PathFinders = std::map<std::shared_ptr<const NavMesh>, PathFinder>;

// A networked player that a Brain steers, and that measures what it receives.
class Bot {
 public:
  Bot(client::Options options, brain::Brain brain);

  // Receives what has arrived, and sends the inputs that are due.
  void update(net::Time now, PathFinders& path_finders, Report& report);
  // Leaves the server, and adds this bot's totals to the report.
  void finish(Report& report);

  client::Status status() const { return client_.status(); }
  client::Seconds time_played() const { return time_played_; }

 private:
  // A door that the bot has tried to work, and the server has yet to move.
  struct Attempt {
    EntityId door = kNoEntity;
    Tick tick = 0;
  };

  void count(const client::Event& event, Report& report);
  void play_a_tick(PathFinders& path_finders);

  client::Client client_;
  brain::Brain brain_;
  net::Time last_update_;
  client::Seconds time_played_{};
  std::optional<client::TickPacer> pacer_;  // from the end of the join
  std::optional<Attempt> attempt_;
};

}  // namespace ghould::bots
