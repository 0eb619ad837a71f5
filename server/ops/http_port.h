#pragma once

#include <list>
#include <string>
#include <thread>

#include "protocol/net/address.h"
#include "protocol/net/clock.h"
#include "server/ops/http_reply.h"

namespace ghould {

// Serves read-only pages from one thread that waits on no client. cpp-httplib's own loop gives each
// client a thread for as long as it keeps sending, so a few slow ones would shut out the rest.
class HttpPort {
 public:
  static constexpr std::size_t kMostRequestBytes = 8 << 10;
  static constexpr std::size_t kMostVisits = 64;  // one more puts out the oldest
  static constexpr std::chrono::seconds kLongestVisit{5};

  // Throws Error if it cannot listen there.
  HttpPort(net::Address address, Pages pages);

  net::Address address() const { return address_; }

 private:
  struct Socket {
    explicit Socket(int opened) : descriptor(opened) {}
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket();

    int descriptor;
  };
  struct Visit {
    explicit Visit(int accepted) : socket(accepted) {}

    Socket socket;
    net::Time deadline = std::chrono::steady_clock::now() + kLongestVisit;
    std::string request;
    bool answered = false;
    std::string unsent;
  };

  void serve(const std::stop_token& stop);
  void wait_for_traffic() const;
  // These give false when the visit is over.
  bool read_from(Visit& visit) const;
  static bool write_to(Visit& visit);

  Pages pages_;
  Socket listener_;
  net::Address address_;
  std::list<Visit> visits_;
  std::jthread thread_;
};

}  // namespace ghould
