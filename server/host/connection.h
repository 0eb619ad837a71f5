#pragma once

#include <optional>

#include "protocol/crypto/cipher.h"
#include "server/host/input_buffer.h"
#include "server/host/port.h"
#include "server/replication/briefing.h"
#include "server/replication/client_view.h"
#include "server/replication/interest.h"

namespace ghould {

// What the server keeps for one connection to a match. A reconnection starts a new one.
// The worker that reads its socket and the one that steps its match take turns with it.
struct Connection {
  ClientId client;
  std::optional<net::Cipher> cipher;
  InputBuffer inputs;
  std::size_t message_room = 0;  // for an unreliable one to reach the client in one datagram
  ClientView view;
  Interest interest;
  std::vector<std::string> messages;  // for the mode, on the next tick
  Briefing briefing;
};

}  // namespace ghould
