#pragma once

#include <optional>

#include "client_stub/library/connection.h"
#include "client_stub/library/nav_download.h"
#include "client_stub/library/server_clock.h"

namespace ghould::client {

// One attempt to join, from the server's challenge to its `Joined`.
class Handshake {
 public:
  // Says hello. It fills in `session`, or on a return checks that it still holds. All must outlive
  // it.
  Handshake(const net::Challenge& challenge, const Options& options, Connection& connection,
            Session& session);

  // These throw Error for a message that is out of turn or unusable.
  void hear(const net::Welcome& welcome, net::Time now);
  void hear(const net::NavChunk& chunk, net::Time now);
  // Gives what it has learnt of the server's clock.
  ServerClock finish(const net::Joined& joined, net::Time now);

  // Asks for the next thing, or gives up, when it is time to.
  void go_on(net::Time now);

 private:
  void ask(const net::ClientMessage& message);
  void note_answer(std::uint16_t stamp, net::Time now);

  const Options& options_;
  Connection& connection_;
  Session& session_;
  ServerClock clock_;
  net::Time asked_;
  std::optional<net::Time> last_progress_;  // from the welcome on
  std::optional<NavDownload> download_;
};

// Throws Error if not.
void expect_in_turn(bool in_turn);

}  // namespace ghould::client
