#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client_stub/bots/bot.h"
#include "protocol/crypto/key_ring.h"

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

  double ramp_seconds = 0;   // over which the first bots start
  double churn_seconds = 0;  // the mean time that a bot plays before another replaces it, if any
  float vanish_percent = 0;  // of those that are replaced, the share that say no farewell

  std::optional<net::KeyRing> keys;  // to mint a token for each join
  std::string server;                // the id that those tokens are for
  std::string match;
  int match_size = 0;  // if above 0, each so many bots have a match of their own: MATCH-1, MATCH-2
  std::string level;
};

// Bots that share a thread and a navmesh.
class Swarm {
 public:
  // Those that are due at once start to connect. Throws Error.
  explicit Swarm(SwarmOptions options);

  // Gives each bot a turn, and starts and replaces those that are due. It never blocks.
  // Throws Error.
  void update();
  // Whether the options' `seconds` have passed since the last of the first bots joined, or there
  // will be no more play.
  bool is_done() const;
  int count(client::Status status) const;
  // The totals so far, without those that finish() adds.
  const Report& report() const { return report_; }
  // Makes them all leave. Call it once.
  Report finish();

 private:
  // A place for one bot after another.
  struct Slot {
    std::optional<Bot> bot;
    std::optional<net::Time> next_start;
    std::optional<net::Duration> lifetime;  // of the bot, from its join
    bool is_settled = false;                // its first bot has joined, or has failed to
  };

  void start_due_bots();
  void start_bot(Slot& slot, int index, net::Time now);
  client::Options client_options(int index, std::uint64_t number) const;
  void take_turn(Slot& slot, net::Time now);
  void retire(Slot& slot, Parting parting, net::Time next_start);

  SwarmOptions options_;
  std::shared_ptr<client::LevelCache> levels_ = client::make_level_cache();
  Random random_;
  std::vector<Slot> slots_;
  std::uint64_t bots_started_ = 0;
  std::optional<net::Time> last_first_join_;
  PathFinders path_finders_;
  Report report_;
};

// The name of the match for the bots in this place, which counts from 0. Empty for any open one.
std::string match_of(const SwarmOptions& options, int index);

// Raises the process's limit on open files. Throws Error if that cannot be done.
void allow_sockets(int count);

}  // namespace ghould::bots
