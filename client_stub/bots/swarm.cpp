#include "client_stub/bots/swarm.h"

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include <sys/resource.h>

#include "client_stub/support/interrupt.h"
#include "protocol/error.h"

namespace ghould::bots {
namespace {

using namespace std::chrono_literals;

// A snapshot ages while it waits for its bot's turn, so rounds are short. But a round costs a
// system call for each bot, so a large swarm makes fewer.
std::chrono::microseconds round_period(int bots) {
  return std::clamp<std::chrono::microseconds>(bots * 10us, 1ms, 10ms);
}

brain::Brain brain_of(int number, const SwarmOptions& options) {
  constexpr std::array kInTurn{brain::Style::fight, brain::Style::sneak, brain::Style::roam};
  return {options.style.value_or(kInTurn[(number - 1) % kInTurn.size()]),
          options.style ? brain::Mercy::none : brain::Mercy::half, Random(options.seed, number)};
}

}  // namespace

void allow_sockets(int count) {
  constexpr rlim_t kOtherFiles = 16;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlim_t needed = static_cast<rlim_t>(count) + kOtherFiles;
  files.rlim_cur = files.rlim_max;
  if (files.rlim_max < needed || setrlimit(RLIMIT_NOFILE, &files) != 0) {
    throw Error("these bots need {} open files, but the limit is {}; raise it with ulimit -n",
                needed, files.rlim_max);
  }
}

Swarm::Swarm(SwarmOptions options) : options_(std::move(options)) {
  const auto levels = client::make_level_cache();
  for (int number = 1; number <= options_.bots; ++number) {
    client::BadLink link = options_.link;
    link.seed = Random(options_.seed, number).next();
    bots_.emplace_back(client::Options{.address = options_.address,
                                       .name = fmt::format("bot{}", number),
                                       .levels = levels,
                                       .clock = options_.clock,
                                       .link = link,
                                       .reconnect = false,  // which would hide a drop
                                       .draws_between_ticks = false},
                       brain_of(number, options_));
  }
}

void Swarm::update() {
  for (Bot& bot : bots_) {
    bot.update(options_.clock(), path_finders_, report_);
  }
}

bool Swarm::is_done() const {
  return std::ranges::all_of(bots_, [this](const Bot& bot) {
    return bot.status() == client::Status::ended || bot.seconds_played() >= options_.seconds;
  });
}

Report Swarm::finish() {
  for (Bot& bot : bots_) {
    bot.finish(report_);
  }
  return report_;
}

Report run_swarm(const SwarmOptions& options) {
  allow_sockets(options.bots * (options.link.is_bad() ? 2 : 1));
  Swarm swarm(options);
  while (!client::interrupted() && !swarm.is_done()) {
    const auto next_round = std::chrono::steady_clock::now() + round_period(options.bots);
    swarm.update();
    std::this_thread::sleep_until(next_round);
  }
  return swarm.finish();
}

}  // namespace ghould::bots
