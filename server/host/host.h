#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "server/host/match_runner.h"
#include "server/host/reception.h"
#include "server/host/tick_schedule.h"

namespace ghould {

// The server. In each tick the workers read the sockets, one thread sees clients in and out, the
// workers step the matches, and the workers write the sockets.
class Host {
 public:
  // The first stage is the default. Throws Error unless the stages differ in name.
  Host(Port port, Stages stages, HostSettings settings, Surroundings surroundings = {});
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  // Serves until it has drained or been stopped, and then tells the clients.
  void run();
  // Reads what has arrived, runs a tick if one is due, and sends. It never blocks.
  void step();

  // These two are for any thread, or a signal handler.
  // Refuses newcomers, and ends when the matches have or their time is up.
  void drain();
  // Drops every client at the next step.
  void stop();
  // For any thread, if the server started with keys. It bears on later handshakes only.
  void replace_keys(net::KeyRing keys);
  // For any thread. Throws Error if a catalog has grown too large to send.
  void retune(Tunings tunings);

  bool has_stopped() const { return has_stopped_; }
  net::Address address() const { return port_.address(); }
  const Rooms& rooms() const { return rooms_; }
  // As of the last tick.
  const Vitals& vitals() const { return vitals_; }

 private:
  void take_changes();
  void obey_requests();
  void on_each_socket(const std::function<void(std::size_t socket)>& job);
  void receive();
  void send();
  void tick(net::Time started);
  void note_phase(std::string_view name, net::Duration time);
  void note_tick(net::Duration time);
  void post_vitals();
  void wait_for_work(net::Duration last_step) const;

  Port port_;
  Stages stages_;
  HostSettings settings_;
  Surroundings surroundings_;
  const net::Clock& clock_ = surroundings_.clock;
  TickSchedule schedule_;
  Vitals vitals_;
  Workers workers_;
  std::vector<Gate> gates_;
  Rooms rooms_;
  Doorkeeper doorkeeper_;
  Roster roster_;
  Reception reception_;
  MatchRunner runner_;
  net::Time next_sample_;
  std::optional<net::Time> closes_;
  bool has_stopped_ = false;

  std::atomic<bool> drain_is_wanted_ = false;
  std::atomic<bool> stop_is_wanted_ = false;
  std::mutex changes_mutex_;
  std::optional<net::KeyRing> next_keys_;
  Tunings next_tunings_;
  std::vector<Offer> next_offers_;
};

}  // namespace ghould
