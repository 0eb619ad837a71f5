#include "server/host/outbox.h"

#include <algorithm>

#include "server/host/datagram_batch.h"

namespace ghould {

std::size_t Outbox::post(Connection& connection, net::Channel channel, net::Bytes message) {
  Bag& bag = bags_[connection.client.socket];
  const std::size_t start = bag.bytes.size() + sizeof(net::Envelope);
  bag.bytes.resize(start);
  if (connection.cipher) {
    connection.cipher->seal(channel, message, bag.bytes);
  } else {
    bag.bytes.insert(bag.bytes.end(), message.begin(), message.end());
  }
  const auto size = static_cast<std::uint32_t>(bag.bytes.size() - start);
  bag.letters.push_back({size, connection.client.peer, channel});
  return size;
}

// Nearly every snapshot has a datagram to itself, and needs nothing of ENet but the envelope.
void Outbox::deliver(std::size_t socket) {
  Bag& bag = bags_[socket];
  net::Endpoint& endpoint = port_[socket];
  DatagramBatch batch(endpoint);
  std::span<std::uint8_t> rest = bag.bytes;
  for (const Letter& letter : bag.letters) {
    const auto datagram = rest.first(sizeof(net::Envelope) + letter.size);
    rest = rest.subspan(datagram.size());
    if (const auto envelope = letter.channel == net::Channel::unreliable
                                  ? endpoint.envelope_for(letter.peer, letter.size)
                                  : std::nullopt) {
      std::ranges::copy(*envelope, datagram.begin());
      batch.add(endpoint.address_of(letter.peer), datagram);
    } else {
      endpoint.send(letter.peer, letter.channel, datagram.last(letter.size));
    }
  }
  batch.flush();
  bag.letters.clear();
  bag.bytes.clear();
}

}  // namespace ghould
