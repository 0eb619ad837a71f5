#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "client_stub/bots/report.h"
#include "client_stub/brain/brain.h"
#include "client_stub/library/client.h"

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
  double seconds_played() const { return time_played_.count(); }

 private:
  // A door that the bot has tried to work, and the server has yet to move.
  struct Attempt {
    EntityId door = kNoEntity;
    Tick tick = 0;
  };

  void count(const client::Event& event, Report& report);
  Input decide(const client::Picture& picture, PathFinders& path_finders);

  client::Client client_;
  brain::Brain brain_;
  std::optional<net::Time> joined_;
  std::chrono::duration<double> time_played_{};
  std::vector<EntityState> seen_;
  std::optional<Attempt> attempt_;
};

}  // namespace ghould::bots
