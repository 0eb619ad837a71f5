#pragma once

#include <span>
#include <string_view>

#include "server/host/lobby.h"
#include "server/host/roster.h"

namespace ghould {

// Takes clients from the gates through the lobby to the roster, and logs and counts those who get
// no further. It runs on one thread, while the workers rest.
class Reception {
 public:
  // All must outlive it, and so must what `house` refers to.
  Reception(Port& port, std::span<Gate> gates, Rooms& rooms, Roster& roster, Guest::House house,
            const HostSettings& settings, const net::Clock& clock, Vitals& vitals);

  // Acts on what the gates have received.
  void hear_gates();
  // Goes on with the handshakes, in turn. Some wait for the next call if `deadline` has passed.
  void serve_guests(net::Time deadline);
  // Call it on each tick. It drops those whose time has run out.
  void keep_time();

  // For later welcomes. There is one for each level.
  void replace_offers(const std::vector<Offer>& offers);

  // Drops those who have yet to get their first seat.
  void turn_away_newcomers();
  // Drops every client, and refuses new ones.
  void close();

  std::size_t guest_count() const { return lobby_.size(); }

 private:
  // And then one a tick, so that a stranger cannot fill the log.
  static constexpr int kRefusalsLoggedAtOnce = 200;

  void greet(ClientId client, std::uint32_t greeting);
  void hear(ClientId client, std::vector<std::uint8_t> message);
  void serve(ClientId client);
  void drop_earlier_returns(const Guest& latest);
  void admit(ClientId client);
  void drop_for_lost_seat(ClientId client);
  void drop(ClientId client, net::Reason reason, std::string_view detail = {});
  void release(ClientId client, net::Reason reason, std::string_view detail = {});

  Port& port_;
  std::span<Gate> gates_;
  Rooms& rooms_;
  Guest::House house_;
  const HostSettings& settings_;
  const net::Clock& clock_;
  Vitals& vitals_;
  Lobby lobby_;
  Roster& roster_;
  int refusals_to_log_ = kRefusalsLoggedAtOnce;
  bool is_closed_ = false;
};

}  // namespace ghould
