#include "client_stub/bots/live_run.h"

#include <algorithm>
#include <thread>

#include "client_stub/bots/progress_line.h"
#include "client_stub/support/interrupt.h"

namespace ghould::bots {
namespace {

// A snapshot ages while it waits for its bot's turn, so rounds are short. But a round costs some
// system calls for each bot, so a large swarm makes fewer.
std::chrono::microseconds round_period(int bots) {
  using namespace std::chrono_literals;
  return std::clamp<std::chrono::microseconds>(bots * 10us, 1ms, 20ms);
}

}  // namespace

Report run_swarm(const SwarmOptions& options) {
  allow_sockets(options.bots * (options.link.is_bad() ? 2 : 1));
  Swarm swarm(options);
  Pace pace;
  net::Time round_start = options.clock();
  ProgressLine progress(round_start);
  while (!client::interrupted() && !swarm.is_done()) {
    swarm.update();
    progress.show(swarm, round_start);
    std::this_thread::sleep_until(round_start + round_period(options.bots));
    const net::Time now = options.clock();
    pace.add_round(now - round_start);
    round_start = now;
  }
  Report report = swarm.finish();
  report.pace = pace;
  return report;
}

}  // namespace ghould::bots
