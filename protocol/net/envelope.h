#pragma once

#include <optional>

#include "protocol/net/enet_host.h"

// A datagram that holds one unreliable message and no more, byte for byte as ENet has it. Nearly
// all of a match's traffic is of this kind, and it needs none of ENet's queues.
namespace ghould::net {

// Counts the message as sent. None, with nothing changed, if ENet has anything to send with it.
std::optional<Envelope> take_envelope(ENetPeer& peer, std::size_t message_size);
// Counts the message as received. None, with nothing changed, if the datagram is for ENet to judge.
std::optional<Bytes> open_envelope(ENetPeer& peer, Bytes datagram);

}  // namespace ghould::net
