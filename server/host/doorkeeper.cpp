#include "server/host/doorkeeper.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/support/log.h"

namespace ghould {
namespace {

// Above this, one more player would cost the others their ticks.
constexpr double kOverloaded = 0.9;
// A backend's clock may be this far ahead. Its token then waits, and is never taken early: it
// would be good again after a quick restart.
constexpr std::chrono::seconds kLongestWaitForAToken{5};

// The load shows a newcomer only some ticks later, so a rush must slow as the server fills.
int bookings_a_tick(double load) {
  return load < kOverloaded / 2 ? 64 : 12;
}

}  // namespace

Doorkeeper::Doorkeeper(const Stages& stages, const HostSettings& settings,
                       const Surroundings& surroundings, Rooms& rooms)
    : stages_(stages),
      settings_(settings),
      surroundings_(surroundings),
      rooms_(rooms),
      desk_(settings.server_id, surroundings.wall_clock()) {}

Doorkeeper::Decision Doorkeeper::decide(const net::Hello& hello,
                                        const std::optional<net::Ticket>& ticket) {
  if (hello.secret) {
    return take_back(*hello.secret, ticket);
  }
  const net::WallTime now = surroundings_.wall_clock();
  if (const auto refusal = ticket ? desk_.refusal_of(*ticket, now) : std::nullopt) {
    if (refusal == net::Reason::token_early && ticket->issued - now <= kLongestWaitForAToken) {
      return Later{};
    }
    return *refusal;
  }
  const auto request = request_of(hello, ticket);
  if (const auto* refusal = std::get_if<net::Reason>(&request)) {
    return *refusal;
  }
  if (const auto refusal = general_refusal()) {
    return *refusal;
  }
  if (booked_this_tick_ >= bookings_a_tick(load_) ||
      (surroundings_.may_admit && !surroundings_.may_admit())) {
    return Later{};
  }
  const Decision decision = book(std::get<Rooms::Request>(request));
  if (ticket && std::holds_alternative<Membership>(decision)) {
    desk_.redeem(*ticket);
  }
  return decision;
}

// The secret is what lets them in, so their ticket may be spent or old.
Doorkeeper::Decision Doorkeeper::take_back(const net::Secret& secret,
                                           const std::optional<net::Ticket>& ticket) {
  const auto seat = rooms_.find(secret);
  if (!seat || (ticket && ticket->player != seat->member->name)) {
    return net::Reason::unknown_secret;
  }
  if (ticket && !desk_.refusal_of(*ticket, surroundings_.wall_clock())) {
    desk_.redeem(*ticket);
  }
  return *seat;
}

std::variant<Rooms::Request, net::Reason> Doorkeeper::request_of(
    const net::Hello& hello, const std::optional<net::Ticket>& ticket) const {
  Rooms::Request request{.player = ticket ? ticket->player : hello.name,
                         .match = hello.match,
                         .spectates = hello.spectate};
  if (ticket && !ticket->match.empty()) {
    if (!hello.match.empty() && hello.match != ticket->match) {
      return net::Reason::wrong_match;
    }
    request.match = ticket->match;
    request.match_is_by_ticket = true;
  }
  if (!net::is_player_name(request.player) ||
      (!request.match.empty() && !net::is_player_name(request.match))) {
    return net::Reason::bad_name;
  }
  if (hello.spectate && !settings_.allow_spectators) {
    return net::Reason::no_spectators;
  }
  for (; request.level < stages_.size(); ++request.level) {
    if (hello.level.empty() || hello.level == stages_[request.level]->level().name) {
      return request;
    }
  }
  return net::Reason::unknown_level;
}

std::optional<net::Reason> Doorkeeper::general_refusal() const {
  if (is_closed_) {
    return net::Reason::shutting_down;
  }
  if (std::cmp_greater_equal(rooms_.seats_taken(), settings_.max_players)) {
    return net::Reason::server_full;
  }
  return load_ > kOverloaded ? std::optional(net::Reason::overloaded) : std::nullopt;
}

Doorkeeper::Decision Doorkeeper::book(const Rooms::Request& request) {
  ++booked_this_tick_;
  try {
    return std::visit([](auto result) -> Decision { return result; }, rooms_.book(request));
  } catch (...) {
    log_event(LogLevel::error, "match_failed",
              fmt::format("a match could not start: {}", what_was_thrown()));
    return net::Reason::match_failed;
  }
}

void Doorkeeper::note_load(double load) {
  load_ = load;
  booked_this_tick_ = 0;
}

}  // namespace ghould
