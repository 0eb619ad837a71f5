#include "server/host/datagram_batch.h"

#include <algorithm>

namespace ghould {

void DatagramBatch::add(net::Address to, net::Bytes datagram) {
  addresses_[count_] = {.sin_family = AF_INET, .sin_port = htons(to.port), .sin_addr = {to.host}};
  contents_[count_] = {const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
  headers_[count_] = {{.msg_name = &addresses_[count_],
                       .msg_namelen = sizeof(sockaddr_in),
                       .msg_iov = &contents_[count_],
                       .msg_iovlen = 1}};
  if (++count_ == kSize) {
    flush();
  }
}

// A call stops at a datagram that the system refuses. That one is lost, and the others go on.
void DatagramBatch::flush() {
  for (std::size_t next = 0; next < count_;) {
    const auto left = static_cast<unsigned>(count_ - next);
    next += std::max(1, sendmmsg(socket_, &headers_[next], left, MSG_NOSIGNAL));
  }
  count_ = 0;
}

}  // namespace ghould
