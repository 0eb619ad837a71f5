#include "client_stub/bots/swarm.h"

#include <algorithm>
#include <deque>
#include <thread>

#include <sys/resource.h>

#include "client_stub/bots/bot.h"
#include "client_stub/support/interrupt.h"
#include "protocol/error.h"

namespace ghould::bots {
namespace {

using namespace std::chrono_literals;

void allow_a_socket_for_each(int bots) {
  constexpr rlim_t kOtherFiles = 16;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlim_t needed = static_cast<rlim_t>(bots) + kOtherFiles;
  files.rlim_cur = files.rlim_max;
  if (files.rlim_max < needed || setrlimit(RLIMIT_NOFILE, &files) != 0) {
    throw Error("{} bots need {} open files, but the limit is {}; raise it with ulimit -n", bots,
                needed, files.rlim_max);
  }
}

// A snapshot ages while it waits for its bot's turn, so rounds are short. But a round costs a
// system call for each bot, so a large swarm makes fewer.
std::chrono::microseconds round_period(int bots) {
  return std::clamp<std::chrono::microseconds>(bots * 10us, 1ms, 10ms);
}

}  // namespace

Report run_swarm(const SwarmOptions& options) {
  allow_a_socket_for_each(options.bots);
  const auto levels = client::make_level_cache();
  std::deque<Bot> bots;
  for (int number = 1; number <= options.bots; ++number) {
    bots.emplace_back(
        client::Options{
            .address = options.address, .name = fmt::format("bot{}", number), .levels = levels},
        Random(options.seed, number));
  }

  const auto needs_longer = [&](const Bot& bot) {
    return bot.status() != client::Status::ended && bot.time_played().count() < options.seconds;
  };
  Report report;
  PathFinders path_finders;
  while (!client::interrupted() && std::ranges::any_of(bots, needs_longer)) {
    const auto next_round = std::chrono::steady_clock::now() + round_period(options.bots);
    for (Bot& bot : bots) {
      bot.update(path_finders, report);
    }
    std::this_thread::sleep_until(next_round);
  }
  for (Bot& bot : bots) {
    bot.finish(report);
  }
  return report;
}

}  // namespace ghould::bots
