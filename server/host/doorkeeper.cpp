#include "server/host/doorkeeper.h"

#include <algorithm>
#include <utility>

#include "protocol/error.h"
#include "protocol/messages/plain_text.h"
#include "server/support/log.h"

namespace ghould {
namespace {

// A backend's clock may be this far ahead. Its token then waits, and is never taken early: it
// would be good again after a quick restart.
constexpr std::chrono::seconds kLongestWaitForAToken{5};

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
  if (booked_this_tick_ >= gauge_.seats_a_tick() ||
      outlook() == LoadGauge::Outlook::too_soon_to_say ||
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
  return outlook() == LoadGauge::Outlook::overloaded ? std::optional(net::Reason::overloaded)
                                                     : std::nullopt;
}

LoadGauge::Outlook Doorkeeper::outlook() const {
  return gauge_.outlook(rooms_.seats_taken() - rooms_.seats_held());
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

void Doorkeeper::note_tick(double share, std::size_t clients) {
  gauge_.note_tick(share, clients);
  booked_this_tick_ = 0;
}

}  // namespace ghould
