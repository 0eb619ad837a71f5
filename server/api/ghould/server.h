#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ghould/basics.h"

namespace ghould::game {

// One line of the log. Its text lasts only for the call.
struct LogLine {
  std::string_view level;    // "debug", "info", "warn" or "error"
  std::string_view event;    // a short fixed name, for programs to match
  std::string_view message;  // a sentence for people
  std::string_view fields;   // a JSON object
};

// Each is the option of `ghould serve` with that name. The environment is not read.
struct ServerOptions {
  std::vector<std::string> levels{"manor"};  // files, or the names of bundled levels
  std::string mode;                          // empty leaves the choice to the level and the game
  std::string monsters;                      // a folder of monster files to add
  std::string bind = "127.0.0.1";            // any but loopback needs `open` or `key_file`
  int port = 0;                              // 0 picks a free one
  bool open = false;                         // anyone who can reach the port may join
  std::string key_file;                      // only players with a token from it may join
  std::string server_id;                     // what those tokens must name
  int players_per_match = 4;                 // from 1 to 512
  std::optional<int> max_players;            // in all matches
  bool allow_spectators = false;             // they see every monster
  std::string record;                        // a folder in which to record each match
  std::optional<std::int64_t> seed;          // random if there is none
  int tick_rate = 30;                        // from 10 to 120
  int threads = 1;                           // that run the matches
  int drain_seconds = 25;                    // how long matches may go on after drain()

  // Called from any of the server's threads, one at a time, so it must be quick. It must neither
  // throw, nor make or end a Server. With two servers in a process, each hears both.
  std::function<void(const LogLine&)> log;
};

// A real server, on threads of its own inside the game's process. It handles no signal and prints
// nothing. Its methods are for any thread.
class GHOULD_PUBLIC Server {
 public:
  // Returns when clients can join, which may be after a long bake. Throws a std::runtime_error.
  explicit Server(const ServerOptions& options = {});
  // Neither copied nor moved.
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  // Tells the clients, finishes the recordings and frees the port.
  ~Server();

  // The UDP port that it listens on.
  int port() const;
  // "HOST:PORT", for a client on this machine.
  std::string address() const;
  // False once it has drained, or has failed and logged why.
  bool is_running() const;
  // Refuses newcomers, and stops when the matches end or `drain_seconds` are up. It does not wait.
  void drain();

 private:
  // Hidden, so that a game needs none of ghould's own dependencies.
  struct Insides;
  std::unique_ptr<Insides> insides_;
};

}  // namespace ghould::game
