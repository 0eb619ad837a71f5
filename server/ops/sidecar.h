#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace httplib {
class Client;
}

namespace ghould {

// What Agones has on record for this server.
struct GameServer {
  std::string name;
  std::string state;
  // Changes with each allocation, even of a server that was Allocated already.
  std::string last_allocated;
  std::map<std::string, std::uint64_t> capacities;  // of its counters
};

// The REST API of Agones's sidecar. A call waits a second at most for each step.
class Sidecar {
 public:
  struct Answer {
    bool accepted() const { return status == 200; }
    // Asking the same again would not help.
    bool refused() const { return status >= 400 && status <= 500; }

    int status = 0;  // 0 if there was no answer
    std::string body;
  };

  explicit Sidecar(std::uint16_t port);
  ~Sidecar();

  // One of /health, /ready, /allocate and /shutdown. Acceptance means only that it is queued.
  Answer post(const char* path);
  Answer set_counter(const std::string& name, std::uint64_t count);
  std::optional<GameServer> game_server();
  // From any thread: ends the call that is under way.
  void interrupt();

 private:
  std::unique_ptr<httplib::Client> client_;
};

}  // namespace ghould
