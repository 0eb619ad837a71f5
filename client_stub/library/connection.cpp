#include "client_stub/library/connection.h"

#include <utility>

#include <fmt/core.h>

namespace ghould::client {
namespace {

constexpr std::chrono::seconds kConnectingTime{10};
// ENet doubles its wait after each try, so a fresh attempt finds a late server sooner.
constexpr std::chrono::seconds kAttemptTime{2};
constexpr std::chrono::milliseconds kRestTime{100};

}  // namespace

Connection::Connection(const Options& options, net::Time now)
    : server_(net::Address::parse(options.address)),
      endpoint_(std::nullopt, {.datagram = options.max_datagram}),
      started_(now) {
  call(now);
  flush(now);
}

std::optional<net::Arrival> Connection::next_message() {
  while (const auto arrival = endpoint_.next_arrival()) {
    if (has_ended()) {
      continue;
    }
    switch (arrival->kind) {
      case net::Arrival::Kind::connection:
        phase_ = Phase::connected;
        break;
      case net::Arrival::Kind::message:
        return arrival;
      case net::Arrival::Kind::farewell:
        hear_farewell(net::Farewell::from_word(arrival->word));
        break;
    }
  }
  return std::nullopt;
}

void Connection::keep_trying(net::Time now) {
  if (has_ended() || phase_ == Phase::connected || phase_ == Phase::settled) {
    return;
  }
  if (now - started_ >= kConnectingTime) {
    end(net::Reason::left,
        fmt::format("no answer from {} in {} s", server_.text(), kConnectingTime.count()));
  } else if (now - last_attempt_ >= (phase_ == Phase::calling ? kAttemptTime : kRestTime)) {
    call(now);
  }
}

void Connection::send(const net::ClientMessage& message) {
  endpoint_.send(peer_, net::Channel::reliable, net::encode(message));
}

void Connection::send(const net::InputBatch& batch) {
  endpoint_.send(peer_, net::Channel::unreliable, net::encode(batch));
}

void Connection::settle() {
  endpoint_.trust(peer_);
  phase_ = Phase::settled;
}

void Connection::end(net::Reason reason, std::string explanation) {
  if (!has_ended()) {
    end_reason_ = std::move(explanation);
    endpoint_.close(peer_, reason);
  }
}

void Connection::call(net::Time now) {
  peer_ = endpoint_.connect(server_, net::kGreeting);
  phase_ = Phase::calling;
  last_attempt_ = now;
}

void Connection::hear_farewell(net::Farewell farewell) {
  if (phase_ != Phase::settled && farewell.reason == net::Reason::timed_out) {
    phase_ = Phase::resting;
  } else {
    end_reason_ = farewell.text();
  }
}

}  // namespace ghould::client
