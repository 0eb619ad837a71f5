#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "server/host/guest.h"

namespace ghould {

// The clients that have connected and are not yet playing, and whose turn it is to be answered.
class Lobby {
 public:
  // From the welcome, or from the last part of the navmesh that the client would take.
  static constexpr std::chrono::seconds kLoadingTime{60};

  // It must outlive the lobby.
  explicit Lobby(Port& port) : port_(port) { renew_allowance(); }

  void enter(ClientId client, net::Time now);
  Guest* find(ClientId client);
  std::optional<Guest> leave(ClientId client);
  // Who should give way when the lobby is full: a stranger from an address that has many, unless
  // the newcomer's is one of those.
  std::optional<ClientId> least_deserving(ClientId newcomer) const;

  // Puts a guest at the back of the queue, unless it is in it.
  void queue(ClientId client);
  std::size_t queue_length() const { return queue_.size(); }
  ClientId next_in_queue();

  // Sends what each client can take of the navmesh, until the allowance is spent.
  void pump_downloads(net::Time now);
  void renew_allowance();

  // Those for whom `test` holds.
  template <typename Test>
  std::vector<ClientId> guests_where(Test test) const {
    std::vector<ClientId> found;
    for (const auto& [client, entry] : guests_) {
      if (test(entry.guest)) {
        found.push_back(client);
      }
    }
    return found;
  }
  std::size_t size() const { return guests_.size(); }

 private:
  struct Entry {
    Guest guest;
    std::uint32_t host = 0;
    bool is_queued = false;
  };

  Port& port_;
  std::map<ClientId, Entry> guests_;
  std::unordered_map<std::uint32_t, std::set<ClientId>> by_host_;
  std::deque<ClientId> queue_;
  std::size_t allowance_ = 0;
  ClientId last_served_;
};

}  // namespace ghould
