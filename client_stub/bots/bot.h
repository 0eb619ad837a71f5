#pragma once

#include <map>
#include <memory>
#include <optional>

#include "client_stub/bots/report.h"
#include "client_stub/brain/roamer.h"
#include "client_stub/library/client.h"
#include "client_stub/support/tick_pacer.h"

namespace ghould::bots {

// One for each navmesh in use, shared by all the bots on it.
using PathFinders = std::map<std::shared_ptr<const NavMesh>, PathFinder>;

// A networked player that roams, and measures what it receives.
class Bot {
 public:
  Bot(client::Options options, Random random);

  // Receives what has arrived, and sends the inputs that are due.
  void update(PathFinders& path_finders, Report& report);
  // Leaves the server, and adds this bot's totals to the report.
  void finish(Report& report);

  client::Status status() const { return client_.status(); }
  client::Seconds time_played() const { return time_played_; }

 private:
  void measure(std::span<const client::Event> events, Report& report) const;
  Input next_input(PathFinders& path_finders);

  client::Client client_;
  brain::Roamer roamer_;
  client::LapTimer timer_;
  client::Seconds time_played_{};
  std::optional<client::TickPacer> pacer_;  // from the end of the join
};

}  // namespace ghould::bots
