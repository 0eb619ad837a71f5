#pragma once

#include <cstdint>
#include <string>

#include "client_stub/bots/report.h"
#include "client_stub/library/client.h"

namespace ghould::bots {

struct SwarmOptions {
  std::string address = client::Options().address;
  int bots = 0;
  double seconds = 0;
  std::uint64_t seed = 1;
};

// Plays all the bots on this thread, until the last to join has played for `seconds` or the program
// is interrupted. Throws Error.
Report run_swarm(const SwarmOptions& options);

}  // namespace ghould::bots
