#include "protocol/net/datagram_summary.h"

#include <algorithm>
#include <cstring>

#include <enet/enet.h>

namespace ghould::net {
namespace {

// Returns the number of bytes that follow the command.
std::size_t add_command(const ENetProtocol& command, DatagramSummary& summary) {
  // Every fragment but the last fills a datagram.
  constexpr std::size_t kLeastFragment = ENET_PROTOCOL_MINIMUM_MTU / 2;
  std::size_t payload = 0;
  std::size_t whole = 0;
  switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
      whole = payload = ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
      break;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
      whole = payload = ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
      break;
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
      whole = payload = ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
      summary.last_unsequenced = ENET_NET_TO_HOST_16(command.sendUnsequenced.unsequencedGroup);
      ++summary.unsequenced;
      break;
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
      payload = ENET_NET_TO_HOST_16(command.sendFragment.dataLength);
      whole = ENET_NET_TO_HOST_32(command.sendFragment.totalLength);
      summary.is_wasteful |=
          ENET_NET_TO_HOST_32(command.sendFragment.fragmentCount) > whole / kLeastFragment + 1;
      break;
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
      summary.has_farewell = true;
      return 0;
    default:
      return 0;
  }
  ++summary.messages;
  summary.longest_message = std::max(summary.longest_message, whole);
  summary.is_wasteful |= payload == 0;
  return payload;
}

}  // namespace

std::optional<DatagramSummary> DatagramSummary::of(std::span<const std::uint8_t> datagram) {
  if (datagram.size() < sizeof(ENetProtocolHeader)) {
    return std::nullopt;
  }
  const int word = datagram[0] << 8 | datagram[1];
  const bool is_timed = (word & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
  auto rest = datagram.subspan(is_timed ? sizeof(ENetProtocolHeader)
                                        : offsetof(ENetProtocolHeader, sentTime));
  DatagramSummary summary;
  if ((word & ENET_PROTOCOL_MAXIMUM_PEER_ID) == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
    const bool is_connect = rest.size() == sizeof(ENetProtocolConnect) &&
                            (rest[0] & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT;
    return is_connect ? std::optional(summary) : std::nullopt;
  }
  summary.peer = word & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  while (!rest.empty()) {
    const int kind = rest[0] & ENET_PROTOCOL_COMMAND_MASK;
    std::size_t size = kind < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(rest[0]) : 0;
    if (size == 0 || size > rest.size()) {
      return std::nullopt;
    }
    ENetProtocol command;
    std::memcpy(&command, rest.data(), size);
    size += add_command(command, summary);
    if (size > rest.size()) {
      return std::nullopt;
    }
    rest = rest.subspan(size);
  }
  return summary;
}

}  // namespace ghould::net
