#include "protocol/net/envelope.h"

#include <algorithm>

namespace ghould::net {
namespace {

constexpr std::size_t kNumberAt = 6;

// ENet's header without a time, and then its command to send unsequenced.
Envelope envelope_of(unsigned peer, unsigned session, std::size_t number, std::size_t size) {
  constexpr auto kCommand = static_cast<int>(ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) |
                            ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED;
  constexpr auto kChannel = static_cast<std::uint8_t>(Channel::unreliable);
  const auto high = [](std::size_t word) { return static_cast<std::uint8_t>(word >> 8U); };
  const auto low = [](std::size_t word) { return static_cast<std::uint8_t>(word); };
  const unsigned header = peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
  return {high(header), low(header), kCommand,   kChannel, 0, 0,
          high(number), low(number), high(size), low(size)};
}

// In ENet's window of message numbers, by which it drops repeats. False for a repeat, and for a
// number outside the window, which ENet must see if it is to move the window on.
bool mark_as_seen(ENetPeer& peer, unsigned number) {
  const unsigned index = number % ENET_PEER_UNSEQUENCED_WINDOW_SIZE;
  enet_uint32& word = peer.unsequencedWindow[index / 32];
  const enet_uint32 bit = 1U << index % 32;
  if (number - index != peer.incomingUnsequencedGroup || (word & bit) != 0) {
    return false;
  }
  word |= bit;
  return true;
}

}  // namespace

std::optional<Envelope> take_envelope(ENetPeer& peer, std::size_t message_size) {
  if (peer.state != ENET_PEER_STATE_CONNECTED || !enet_list_empty(&peer.outgoingCommands) ||
      !enet_list_empty(&peer.acknowledgements)) {
    return std::nullopt;
  }
  peer.host->totalSentData += static_cast<enet_uint32>(sizeof(Envelope) + message_size);
  return envelope_of(peer.outgoingPeerID, peer.outgoingSessionID, ++peer.outgoingUnsequencedGroup,
                     message_size);
}

std::optional<Bytes> open_envelope(ENetPeer& peer, Bytes datagram) {
  if (peer.state != ENET_PEER_STATE_CONNECTED || datagram.size() <= sizeof(Envelope)) {
    return std::nullopt;
  }
  const Bytes message = datagram.subspan(sizeof(Envelope));
  const unsigned number = datagram[kNumberAt] << 8U | datagram[kNumberAt + 1];
  const Envelope expected =
      envelope_of(peer.incomingPeerID, peer.incomingSessionID, number, message.size());
  const bool is_ours = std::ranges::equal(expected, datagram.first(sizeof(Envelope)));
  return is_ours && mark_as_seen(peer, number) ? std::optional(message) : std::nullopt;
}

}  // namespace ghould::net
