#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tests/admission/samples.h"
#include "tests/network/rig.h"

namespace ghould {

// Sits between one client and a server. It hears every message, and can change, repeat or drop any.
class Wiretap {
 public:
  struct Message {
    bool is_to_server = false;
    net::Channel channel = net::Channel::reliable;
    Buffer bytes;
  };

  Wiretap(Timeline& timeline, net::Address server) : server_(server) {
    downstream_.listen(net::Address::loopback());
    timeline.on_each_tick([this, &timeline] {
      carry(downstream_, true, timeline.now());
      carry(upstream_, false, timeline.now());
      downstream_.flush(timeline.now());
      upstream_.flush(timeline.now());
    });
  }
  Wiretap(const Wiretap&) = delete;

  net::Address address() const { return downstream_.address(); }
  void deliver(const Message& message) {
    if (message.is_to_server) {
      upstream_.send(server_peer_, message.channel, message.bytes);
    } else {
      downstream_.send(client_peer_, message.channel, message.bytes);
    }
  }

  std::vector<Message> heard;
  std::vector<net::Reason> farewells;
  int connections = 0;
  // If set, it decides what to deliver for each message.
  std::function<void(Message)> meddle;

 private:
  void carry(net::Endpoint& from, bool is_to_server, net::Time now) {
    from.receive(now);
    while (const auto arrival = from.next_arrival()) {
      if (arrival->kind == net::Arrival::Kind::connection) {
        from.trust(arrival->peer);
        if (is_to_server) {
          ++connections;
          client_peer_ = arrival->peer;
          server_peer_ = upstream_.connect(server_, arrival->word, now);
        }
      } else if (arrival->kind == net::Arrival::Kind::farewell) {
        farewells.push_back(net::Farewell::from_word(arrival->word).reason);
        (is_to_server ? upstream_ : downstream_)
            .close(is_to_server ? server_peer_ : client_peer_, farewells.back());
      } else {
        heard.push_back(
            {is_to_server, arrival->channel, {arrival->message.begin(), arrival->message.end()}});
        meddle ? meddle(heard.back()) : deliver(heard.back());
      }
    }
  }

  net::Address server_;
  net::Endpoint downstream_{net::Limits{.peers = 2}};
  net::Endpoint upstream_{net::Limits()};
  net::PeerId client_peer_ = 0;
  net::PeerId server_peer_ = 0;
};

}  // namespace ghould
