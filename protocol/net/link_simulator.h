#pragma once

#include <functional>
#include <map>

#include "protocol/net/bad_link.h"
#include "protocol/net/clock.h"
#include "protocol/net/udp_socket.h"
#include "protocol/random.h"

namespace ghould::net {

// Stands between one client on this machine and a server, and treats their datagrams as a bad link
// would. It works below ENet, so handshakes and acknowledgements suffer too.
class LinkSimulator {
 public:
  // Throws Error.
  LinkSimulator(Address server, const BadLink& link);

  // For the client to connect to.
  Address address() const;
  // Datagrams that are on their way keep their fate.
  void change_to(const BadLink& link) { link_ = link; }
  // Takes what has come, and sends on what is due. `overhear` is shown all that the server sent.
  void pass_on(Time now, const std::function<void(const Datagram&)>& overhear = {});

 private:
  struct Held {
    Address to;
    Datagram bytes;
  };
  // One for each direction, so that the nth datagram's fate depends on the seed alone.
  struct Way {
    Address to;
    Random random;
    Time in_order_after;  // nothing of this pass is due earlier
  };

  void carry(Way& way, const Datagram& bytes, Time now, bool keeps_order);

  BadLink link_;
  UdpSocket socket_;
  Way up_;
  Way down_;
  std::multimap<Time, Held> held_;
  Time passed_;
};

}  // namespace ghould::net
