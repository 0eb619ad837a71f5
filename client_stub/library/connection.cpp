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
constexpr std::chrono::milliseconds kCrowdedRestTime{500};

std::size_t longest_datagram(const Options& options) {
  return options.link.mtu > 0 ? std::min(options.max_datagram, options.link.mtu)
                              : options.max_datagram;
}

}  // namespace

Connection::Connection(const Options& options, net::Time now)
    : server_(net::Address::parse(options.address)),
      endpoint_({.datagram = longest_datagram(options)}),
      now_(now),
      started_(now) {
  if (!options.token.empty()) {
    token_ = net::Token::parse(options.token);
  }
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
  while (auto arrival = endpoint_.next_arrival()) {
    if (has_ended()) {
      continue;
    }
    switch (arrival->kind) {
      case net::Arrival::Kind::connection:
        was_answered_ = true;
        enter(Phase::connected);
        break;
      case net::Arrival::Kind::message:
        if (const auto message = opened(*arrival)) {
          phase_ = std::max(phase_, Phase::challenged);
          arrival->message = *message;
          return arrival;
        }
        break;
      case net::Arrival::Kind::farewell:
        hear_farewell(net::Farewell::from_word(arrival->word));
        break;
    }
  }
  return std::nullopt;
}

bool Connection::secure(const net::Challenge& challenge) {
  if (token_ && challenge.public_key) {
    auto exchange = net::ClientExchange::answer(*challenge.public_key, *token_);
    send(exchange.credentials);
    cipher_ = std::move(exchange.cipher);
  } else if (token_) {
    end(net::Reason::left, "the server has no key, so it cannot be the one that the token is for");
  }
  return !has_ended();
}

void Connection::keep_trying() {
  if (has_ended() || phase_ >= Phase::challenged) {
    return;
  }
  const net::Duration waited = now_ - entered_;
  if (phase_ == Phase::connected && waited < kChallengeTime) {
    pad();
    return;
  }
  if (was_answered_ && now_ - started_ >= kReturningTime) {
    end(net::Reason::timed_out);
  } else if (!was_answered_ && now_ - started_ >= kCallingTime) {
    end(net::Reason::left,
        fmt::format("no answer from {} in {} s", server_.text(), kCallingTime.count()));
  } else if (waited >= (was_crowded_out_ ? kCrowdedRestTime : kRestTime) &&
             (phase_ != Phase::calling || endpoint_.peer_count() == 0)) {
    // ENet repeats a call by itself, and a late answer to one call would spoil the next.
    call();
  }
}

void Connection::send(const net::ClientMessage& message) {
  send(net::Channel::reliable, net::encode(message));
}

void Connection::send(const net::InputBatch& batch) {
  send(net::Channel::unreliable, net::encode(batch));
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
  cipher_.reset();
  peer_ = endpoint_.connect(simulator_ ? simulator_->address() : server_, net::kGreeting, now_);
  enter(Phase::calling);
}

// A server sends a stranger little more than it has heard, so a lost challenge must be paid for.
void Connection::pad() {
  constexpr std::chrono::milliseconds kPeriod{200};
  constexpr std::size_t kBytes = 64;
  if (now_ - std::max(entered_, padded_) >= kPeriod) {
    // A batch of no inputs does no harm if the hello overtakes it.
    std::vector<std::uint8_t> padding = net::encode(net::InputBatch{});
    padding.resize(kBytes);
    send(net::Channel::unreliable, padding);
    padded_ = now_;
  }
}

void Connection::send(net::Channel channel, net::Bytes message) {
  if (cipher_) {
    sealed_.clear();
    cipher_->seal(channel, message, sealed_);
    message = sealed_;
  }
  endpoint_.send(peer_, channel, message);
}

std::optional<net::Bytes> Connection::opened(const net::Arrival& arrival) {
  const bool is_reliable = arrival.channel == net::Channel::reliable;
  if (!cipher_) {
    return is_reliable || phase_ >= Phase::challenged ? std::optional(arrival.message)
                                                      : std::nullopt;
  }
  const auto message = cipher_->open(arrival.channel, arrival.message, opened_);
  if (!message && is_reliable) {
    // ENet has acknowledged it, so the true one will never come.
    endpoint_.close(peer_, net::Reason::tampered);
    hear_farewell({net::Reason::tampered});
  }
  return message;
}

void Connection::hear_farewell(net::Farewell farewell) {
  const bool timed_out = farewell.reason == net::Reason::timed_out;
  const bool is_tampered = farewell.reason == net::Reason::tampered;
  was_crowded_out_ = farewell.reason == net::Reason::too_many_handshakes &&
                     now_ - started_ < (returns_ ? kReturningTime : kCallingTime);
  if (phase_ != Phase::settled &&
      (timed_out || was_crowded_out_ || farewell.reason == net::Reason::join_timed_out)) {
    enter(Phase::resting);
  } else if ((timed_out || is_tampered) && returns_) {
    started_ = phase_ == Phase::settled ? now_ : started_;
    enter(Phase::resting);
  } else {
    end_reason_ = farewell.text();
  }
}

}  // namespace ghould::client
