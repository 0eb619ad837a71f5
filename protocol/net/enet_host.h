#pragma once

#include <memory>
#include <optional>

#include <enet/enet.h>

#include "protocol/net/endpoint.h"

// What it takes to use ENet safely. Only Endpoint includes this.
namespace ghould::net {

using HostHandle = std::unique_ptr<ENetHost, decltype(&enet_host_destroy)>;

// Throws Error.
HostHandle create_host(const std::optional<Address>& address, const Limits& limits);
void configure_peer(ENetPeer& peer);
// ENet doubles its wait each time that it sends a message again, so on a lossy link a few losses
// running hold up all events for many seconds. Call this after each drain_socket().
void limit_backoff(ENetPeer& peer);

// Whether a datagram is waiting, or comes in time.
bool await_datagram(const ENetHost& host, std::chrono::milliseconds longest);
// Moves what the socket holds into ENet's queue of events.
void drain_socket(ENetHost& host, Time now);
void flush_host(ENetHost& host, Time now);

// A reliable message is counted in `bytes_waiting` for as long as ENet holds it.
void queue_message(ENetPeer& peer, Channel channel, Bytes message, std::size_t& bytes_waiting);

}  // namespace ghould::net
