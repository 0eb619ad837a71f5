#include "server/host/gate.h"

#include <algorithm>

#include "protocol/error.h"
#include "server/world/prefetch.h"

namespace ghould {
namespace {

// A client can claim any reason, and must not be able to set off an operator's alerts.
net::Reason reason_for(const net::Arrival& farewell) {
  const net::Reason reason = net::Farewell::from_word(farewell.word).reason;
  const bool is_credible =
      farewell.is_our_doing || reason == net::Reason::timed_out || reason == net::Reason::tampered;
  return is_credible ? reason : net::Reason::left;
}

}  // namespace

void Gate::route(net::PeerId peer, Connection* connection) {
  connections_.resize(std::max<std::size_t>(connections_.size(), peer + 1));
  connections_[peer] = connection;
}

void Gate::receive(net::Time now) {
  using Kind = Notice::Kind;
  notices_.clear();
  endpoint_.receive(now);
  prefetch_connections();
  while (const auto arrival = endpoint_.next_arrival()) {
    const net::PeerId peer = arrival->peer;
    if (arrival->kind == net::Arrival::Kind::connection) {
      notices_.push_back({Kind::connection, peer, arrival->word});
    } else if (arrival->kind == net::Arrival::Kind::farewell) {
      notices_.push_back({.kind = Kind::farewell, .peer = peer, .reason = reason_for(*arrival)});
    } else if (peer < connections_.size() && connections_[peer] != nullptr) {
      hear_player(*arrival);
    } else if (arrival->channel == net::Channel::reliable) {
      notices_.push_back({.kind = Kind::message,
                          .peer = peer,
                          .message = {arrival->message.begin(), arrival->message.end()}});
    }
  }
}

// Nearly every one has an input to take.
void Gate::prefetch_connections() const {
  for (const Connection* connection : connections_) {
    if (connection != nullptr) {
      prefetch_elements(std::span(connection, 1));
    }
  }
  for (const Connection* connection : connections_) {
    if (connection != nullptr) {
      connection->inputs.prefetch();
    }
  }
}

void Gate::hear_player(const net::Arrival& arrival) {
  Connection& connection = *connections_[arrival.peer];
  try {
    if (arrival.channel == net::Channel::unreliable) {
      hear_inputs(connection, arrival.message);
    } else if (const auto plain = connection.cipher ? connection.cipher->open(
                                                          arrival.channel, arrival.message, opened_)
                                                    : arrival.message) {
      net::ClientMessage message = net::decode_client_message(*plain);
      auto* own = std::get_if<net::GameMessage>(&message);
      if (own == nullptr) {
        throw Error("a message of the handshake is out of turn");
      }
      connection.messages.push_back(std::move(own->bytes));
    } else {
      cut_off(arrival.peer, net::Reason::tampered, "");
    }
  } catch (const Error& error) {
    cut_off(arrival.peer, net::Reason::malformed, error.what());
  }
}

void Gate::cut_off(net::PeerId peer, net::Reason reason, std::string fault) {
  notices_.push_back(
      {.kind = Notice::Kind::fault, .peer = peer, .reason = reason, .fault = std::move(fault)});
  connections_[peer] = nullptr;
}

void Gate::hear_inputs(Connection& connection, net::Bytes message) {
  if (auto& cipher = connection.cipher) {
    const auto plain = cipher->open(net::Channel::unreliable, message, opened_);
    if (!plain) {  // anyone on the path could have sent it, so it costs the player nothing
      forgeries_ += cipher->is_stale(message) ? 0 : 1;
      return;
    }
    message = *plain;
  }
  const net::InputBatch batch = net::decode_input_batch(message);
  connection.inputs.add(batch);
  if (batch.acknowledged) {
    connection.view.acknowledge(*batch.acknowledged);
  }
}

void Gate::sample_links(Vitals& vitals) {
  for (std::size_t slot = 0; slot < connections_.size(); ++slot) {
    if (const auto peer = static_cast<net::PeerId>(slot); connections_[peer] != nullptr) {
      vitals.round_trip_seconds.add(endpoint_.round_trip_ms(peer) / 1000);
      vitals.loss_ratio.add(endpoint_.take_loss(peer));
    }
  }
}

}  // namespace ghould
