#pragma once

#include <memory>

#include "client_stub/bots/swarm.h"
#include "server/content/load_stage.h"
#include "server/host/host.h"
#include "tests/bench/timings.h"

namespace ghould {

// The manor, with 4 ghouls and 4 wanderers in place of its own monsters.
std::shared_ptr<const Stage> busy_manor();

// A host and its bots, which take turns on one thread and a simulated clock, over real sockets.
class HostedBots {
 public:
  // Returns once the bots have joined and spread out. `style` is as in SwarmOptions.
  HostedBots(const std::shared_ptr<const Stage>& stage, int count, HostSettings settings,
             std::optional<brain::Style> style = brain::Style::roam);

  void tick();
  // Frees the host and its matches. No tick may follow.
  void close_host() { host_.reset(); }
  // Whether all joined, and none has been dropped.
  bool are_all_playing() const { return swarm_.count(client::Status::playing) == count_; }
  // What the bots have received since the constructor returned.
  bots::Intake intake() const { return swarm_.report().intake - intake_at_start_; }

  // Each whole tick since then.
  Timings host_ticks;
  Timings bot_ticks;

 private:
  int count_;
  net::Time now_{std::chrono::seconds(1)};  // from 0, the host would always be a tick behind
  net::Clock clock_ = [this] { return now_; };
  std::unique_ptr<Host> host_;
  bots::Swarm swarm_;
  bots::Intake intake_at_start_;
};

}  // namespace ghould
