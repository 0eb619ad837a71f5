#include "client_stub/bots/swarm.h"

#include <algorithm>
#include <utility>

#include <sys/resource.h>

#include "protocol/crypto/token.h"
#include "protocol/error.h"

namespace ghould::bots {
namespace {

using client::Status;

// Before a bot that was refused or dropped is replaced, so that a full server is not hammered.
constexpr std::chrono::seconds kPauseAfterFailure{1};

net::Duration duration_of(double seconds) {
  return std::chrono::round<net::Duration>(std::chrono::duration<double>(seconds));
}

brain::Brain brain_of(std::uint64_t number, const SwarmOptions& options) {
  return {options.style.value_or(brain::style_in_turn(number - 1)),
          options.style ? brain::Mercy::none : brain::Mercy::half, Random(options.seed, number)};
}

}  // namespace

std::string match_of(const SwarmOptions& options, int index) {
  if (options.match_size == 0) {
    return options.match;
  }
  return fmt::format("{}-{}", options.match.empty() ? "bots" : options.match,
                     index / options.match_size + 1);
}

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

Swarm::Swarm(SwarmOptions options)
    : options_(std::move(options)), random_(options_.seed), slots_(options_.bots) {
  const net::Time now = options_.clock();
  for (int index = 0; index < options_.bots; ++index) {
    slots_[index].next_start = now + duration_of(options_.ramp_seconds * index / options_.bots);
  }
  start_due_bots();
}

void Swarm::update() {
  for (Slot& slot : slots_) {
    if (slot.bot) {
      take_turn(slot, options_.clock());
    }
  }
  start_due_bots();
}

bool Swarm::is_done() const {
  if (!std::ranges::all_of(slots_, &Slot::is_settled)) {
    return false;
  }
  return !last_first_join_ ||
         net::seconds_in(options_.clock() - *last_first_join_) >= options_.seconds ||
         std::ranges::none_of(slots_, [](const Slot& slot) { return slot.bot || slot.next_start; });
}

int Swarm::count(Status status) const {
  return static_cast<int>(std::ranges::count_if(
      slots_, [status](const Slot& slot) { return slot.bot && slot.bot->status() == status; }));
}

Report Swarm::finish() {
  for (Slot& slot : slots_) {
    if (slot.bot) {
      slot.bot->finish(Parting::farewell, report_);
    }
  }
  slots_.clear();
  return report_;
}

void Swarm::start_due_bots() {
  const net::Time now = options_.clock();
  for (int index = 0; index < options_.bots; ++index) {
    if (Slot& slot = slots_[index]; slot.next_start && *slot.next_start <= now) {
      start_bot(slot, index, options_.clock());
    }
  }
}

void Swarm::start_bot(Slot& slot, int index, net::Time now) {
  const std::uint64_t number = ++bots_started_;
  slot.bot.emplace(client_options(index, number), brain_of(number, options_), now);
  slot.next_start.reset();
  if (options_.churn_seconds > 0) {
    slot.lifetime = duration_of(options_.churn_seconds * (0.5 + random_.fraction()));
  }
}

client::Options Swarm::client_options(int index, std::uint64_t number) const {
  client::Options chosen{.address = options_.address,
                         .name = fmt::format("bot{}", number),
                         .levels = levels_,
                         .clock = options_.clock,
                         .link = options_.link,
                         .reconnect = false,  // which would hide a drop
                         .draws_between_ticks = false,
                         .match = match_of(options_, index),
                         .level = options_.level};
  chosen.link.seed = Random(options_.seed, number).next();
  if (options_.keys) {
    const net::WallTime now = net::wall_time();
    chosen.token = net::mint_token(*options_.keys, {.issued = now,
                                                    .expires = now + net::kUsualTokenLife,
                                                    .player = chosen.name,
                                                    .match = chosen.match,
                                                    .server = options_.server});
  }
  return chosen;
}

void Swarm::take_turn(Slot& slot, net::Time now) {
  Bot& bot = *slot.bot;
  bot.update(now, path_finders_, report_);
  if (!slot.is_settled && bot.status() != Status::connecting) {
    slot.is_settled = true;
    last_first_join_ = std::max(last_first_join_, bot.joined());
  }
  if (bot.status() == Status::ended) {
    retire(slot, Parting::farewell, now + kPauseAfterFailure);
  } else if (bot.joined() && slot.lifetime && now - *bot.joined() >= *slot.lifetime) {
    const bool vanishes = random_.fraction() * 100 < options_.vanish_percent;
    retire(slot, vanishes ? Parting::silence : Parting::farewell, now);
  }
}

void Swarm::retire(Slot& slot, Parting parting, net::Time next_start) {
  slot.bot->finish(parting, report_);
  slot.bot.reset();
  if (options_.churn_seconds > 0) {
    slot.next_start = next_start;
  }
}

}  // namespace ghould::bots
