#include "server/host/outbox.h"

namespace ghould {

std::size_t Outbox::message_room(const Connection& connection) const {
  return port_[connection.client.socket].message_room(connection.client.peer) -
         (connection.cipher ? net::Cipher::overhead(net::Channel::unreliable) : 0);
}

std::size_t Outbox::post(Connection& connection, net::Channel channel, net::Bytes message) {
  Bag& bag = bags_[connection.client.socket];
  const std::size_t start = bag.bytes.size();
  if (connection.cipher) {
    connection.cipher->seal(channel, message, bag.bytes);
  } else {
    bag.bytes.insert(bag.bytes.end(), message.begin(), message.end());
  }
  const auto size = static_cast<std::uint32_t>(bag.bytes.size() - start);
  bag.letters.push_back({size, connection.client.peer, channel});
  return size;
}

void Outbox::deliver(std::size_t socket) {
  Bag& bag = bags_[socket];
  net::Bytes rest = bag.bytes;
  for (const Letter& letter : bag.letters) {
    port_[socket].send(letter.peer, letter.channel, rest.first(letter.size));
    rest = rest.subspan(letter.size);
  }
  bag.letters.clear();
  bag.bytes.clear();
}

}  // namespace ghould
