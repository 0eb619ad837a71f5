#pragma once

#include <vector>

#include "protocol/net/enet_host.h"
#include "protocol/net/message_tray.h"
#include "protocol/net/peer_watch.h"

namespace ghould::net {

// Sees each datagram before ENet does, and discards those that would cost it time or memory.
// It also takes those that hold one unreliable message and no more, as most do.
class Screen {
 public:
  // All must outlive it.
  Screen(ENetHost& host, std::vector<PeerWatch>& watches, const Limits& limits, Traffic& traffic);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // Call it before each drain of the socket.
  void begin(Time now);
  // The sender of most of what has been discarded since, if that was a great deal.
  std::optional<Address> flooder() const;
  // One of the messages that it has taken in ENet's place. They come before ENet's events.
  std::optional<Arrival> take_message() { return tray_.take(); }

 private:
  bool lets_in();
  bool lets_in_connect();
  bool takes_lone_message(ENetPeer& peer);
  void take_waiting_messages(ENetPeer& peer);
  void keep_sessions_apart();
  bool is_sender(const ENetPeer& peer) const;
  bool discard(std::uint64_t& count);

  ENetHost& host_;
  std::vector<PeerWatch>& watches_;
  const Limits& limits_;
  Traffic& traffic_;
  MessageTray tray_;
  Time now_;
  std::size_t connects_ = 0;
  // Boyer and Moore's vote for a majority.
  Address suspect_;
  std::size_t votes_ = 0;
};

}  // namespace ghould::net
