#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "client_stub/bots/bot.h"

namespace ghould::bots {

struct SwarmOptions {
  std::string address = client::Options().address;
  int bots = 0;
  double seconds = 0;
  std::uint64_t seed = 1;
  // Left out: the bots take the styles in turn, and spare half of the monsters.
  std::optional<brain::Style> style;
  client::BadLink link;  // each bot gets its own, seeded by `seed` and its number
  net::Clock clock = client::Options().clock;
};

// Bots that share a thread and a navmesh.
class Swarm {
 public:
  // They start to connect. Throws Error.
  explicit Swarm(SwarmOptions options);

  // Gives each bot a turn. It never blocks.
  void update();
  // Whether the last to join has played for the options' `seconds`.
  bool is_done() const;
  // The totals so far, without those that finish() adds.
  const Report& report() const { return report_; }
  // Makes them all leave. Call it once.
  Report finish();

 private:
  SwarmOptions options_;
  std::deque<Bot> bots_;
  PathFinders path_finders_;
  Report report_;
};

// Raises the process's limit on open files. Throws Error if that cannot be done.
void allow_sockets(int count);

// Plays in real time, until the swarm is done or the program is interrupted. Throws Error.
Report run_swarm(const SwarmOptions& options);

}  // namespace ghould::bots
