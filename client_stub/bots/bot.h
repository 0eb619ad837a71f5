#pragma once

#include <cstdint>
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

enum class Parting : std::uint8_t { farewell, silence };

// A networked player that a Brain steers, and that measures what it receives.
class Bot {
 public:
  Bot(client::Options options, brain::Brain brain, net::Time now);

  // Receives what has arrived, and sends the inputs that are due.
  void update(net::Time now, PathFinders& path_finders, Report& report);
  // Leaves the server, and adds to the report how this bot fared. Nothing may be called after it.
  void finish(Parting parting, Report& report);

  client::Status status() const { return client_.status(); }
  std::optional<net::Time> joined() const { return joined_; }

 private:
  // A door that the bot has tried to work, and the server has yet to move.
  struct Attempt {
    EntityId door = kNoEntity;
    Tick tick = 0;
  };

  void measure(net::Time now, Report& report);
  void count(const client::Event& event, Report& report);
  void count_round(Report& report);
  Input decide(const client::Picture& picture, PathFinders& path_finders);

  client::Client client_;
  brain::Brain brain_;
  brain::RoundReader rounds_;
  bool is_in_round_ = false;
  net::Time started_;
  std::optional<net::Time> joined_;
  net::Time next_trip_sample_;
  Intake intake_;
  std::vector<EntityState> seen_;
  std::optional<Attempt> attempt_;
};

}  // namespace ghould::bots
