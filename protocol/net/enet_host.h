#pragma once

#include <memory>
#include <optional>

#include <enet/enet.h>

#include "protocol/net/endpoint.h"

// What it takes to use ENet safely. Only the insides of Endpoint include this.
namespace ghould::net {

using HostHandle = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

// These two throw Error.
HostHandle create_host(const Limits& limits);
void listen_on(ENetHost& host, const Address& address);
void configure_peer(ENetPeer& peer);
// ENet doubles its wait each time that it sends a message again, so on a lossy link a few losses
// running hold up all events for many seconds. And it would keep sending to a forged
// address, so a stranger gets no more repeats of a message than its own bytes pay for. Call this
// after each drain_socket().
void pace_repeats(ENetPeer& peer, std::optional<std::size_t> bytes_from_stranger);

// Whether more messages wait for an earlier one than the limit on waiting bytes has room for.
// ENet counts only their payload, and looks through them all to place each new one.
bool hoards_messages(ENetPeer& peer);

// Moves what the socket holds into ENet's queue of events.
void drain_socket(ENetHost& host, Time now);
void flush_host(ENetHost& host, Time now);

// A reliable message is counted in `bytes_waiting` for as long as ENet holds it.
void queue_message(ENetPeer& peer, Channel channel, Bytes message, std::size_t& bytes_waiting);

}  // namespace ghould::net
