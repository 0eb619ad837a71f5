#include "client_stub/library/connection.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace ghould::client {
namespace {

// How long to go on making attempts: before the server has ever answered, and after.
constexpr std::chrono::seconds kCallingTime{10};
constexpr std::chrono::seconds kReturningTime{30};
// A server that never heard the end of ENet's handshake has forgotten it, and sends no challenge.
constexpr std::chrono::seconds kChallengeTime{5};
constexpr std::chrono::milliseconds kRestTime{100};

std::size_t longest_datagram(const Options& options) {
  return options.link.mtu > 0 ? std::min(options.max_datagram, options.link.mtu)
                              : options.max_datagram;
}

}  // namespace

Connection::Connection(const Options& options, net::Time now)
    : server_(net::Address::parse(options.address)),
      endpoint_(std::nullopt, {.datagram = longest_datagram(options)}),
      now_(now),
      started_(now) {
  if (options.link.is_bad()) {
    simulator_.emplace(server_, options.link);
  }
  call();
  flush(now);
}

void Connection::receive(net::Time now) {
  now_ = now;
  if (simulator_) {
    simulator_->pass_on(now);
  }
  endpoint_.receive(now);
}

std::optional<net::Arrival> Connection::next_message() {
  while (const auto arrival = endpoint_.next_arrival()) {
    if (has_ended()) {
      continue;
    }
    switch (arrival->kind) {
      case net::Arrival::Kind::connection:
        was_answered_ = true;
        enter(Phase::connected);
        break;
      case net::Arrival::Kind::message:
        phase_ = std::max(phase_, Phase::challenged);
        return arrival;
      case net::Arrival::Kind::farewell:
        hear_farewell(net::Farewell::from_word(arrival->word));
        break;
    }
  }
  return std::nullopt;
}

void Connection::keep_trying() {
  if (has_ended() || phase_ >= Phase::challenged) {
    return;
  }
  const net::Duration waited = now_ - entered_;
  if (phase_ == Phase::connected && waited < kChallengeTime) {
    return;
  }
  if (was_answered_ && now_ - started_ >= kReturningTime) {
    end(net::Reason::timed_out);
  } else if (!was_answered_ && now_ - started_ >= kCallingTime) {
    end(net::Reason::left,
        fmt::format("no answer from {} in {} s", server_.text(), kCallingTime.count()));
  } else if (waited >= kRestTime && (phase_ != Phase::calling || endpoint_.peer_count() == 0)) {
    // ENet repeats a call by itself, and a late answer to one call would spoil the next.
    call();
  }
}

void Connection::send(const net::ClientMessage& message) {
  endpoint_.send(peer_, net::Channel::reliable, net::encode(message));
}

void Connection::send(const net::InputBatch& batch) {
  endpoint_.send(peer_, net::Channel::unreliable, net::encode(batch));
}

void Connection::flush(net::Time now) {
  endpoint_.flush(now);
  if (simulator_) {
    if (has_ended()) {
      simulator_->change_to({});  // there may be no later call to deliver the farewell
    }
    simulator_->pass_on(now);
  }
}

void Connection::settle() {
  endpoint_.trust(peer_);
  enter(Phase::settled);
}

void Connection::end(net::Reason reason, std::string explanation) {
  if (!has_ended()) {
    end_reason_ = std::move(explanation);
    endpoint_.close(peer_, reason);
  }
}

void Connection::enter(Phase phase) {
  phase_ = phase;
  entered_ = now_;
}

void Connection::call() {
  peer_ = endpoint_.connect(simulator_ ? simulator_->address() : server_, net::kGreeting);
  enter(Phase::calling);
}

void Connection::hear_farewell(net::Farewell farewell) {
  const bool timed_out = farewell.reason == net::Reason::timed_out;
  if (phase_ != Phase::settled && (timed_out || farewell.reason == net::Reason::join_timed_out)) {
    enter(Phase::resting);
  } else if (timed_out && returns_) {
    started_ = now_;
    enter(Phase::resting);
  } else {
    end_reason_ = farewell.text();
  }
}

}  // namespace ghould::client
