#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client_stub/library/client.h"
#include "protocol/net/link_simulator.h"
#include "server/host/host.h"
#include "tests/support/level_builder.h"

namespace ghould {

using net::Datagram;
using net::UdpSocket;

constexpr int kRigTickRate = 30;

// A bare floor, 60 m square, where players start in the middle.
std::shared_ptr<const Stage> yard_with(std::vector<Marker> monsters = {});
// A level file's text, about `geometry`. Each of `monsters` is a type's name and its file.
std::shared_ptr<const Stage> stage_of(const LevelBuilder& geometry, const std::string& level,
                                      const std::map<std::string, std::string>& monsters = {});
Marker monsters_of(std::string type, std::uint32_t count, std::optional<Vec3> at = std::nullopt);

// A new direction about once in 30 inputs.
std::function<Input()> stroll(std::uint64_t seed);

// Time that passes only when a test says so, a tick at a time.
class Timeline {
 public:
  net::Time now() const { return now_; }
  net::Clock clock() const {
    return [this] { return now_; };
  }
  // For tokens. It keeps pace with now().
  net::WallTime wall_time() const {
    return std::chrono::sys_days(std::chrono::year(2030) / 1 / 1) +
           std::chrono::floor<std::chrono::milliseconds>(now_.time_since_epoch());
  }
  void skip(net::Duration time) { now_ += time; }

  // `action` runs after those that were added before it.
  void on_each_tick(std::function<void()> action) { actions_.push_back(std::move(action)); }
  // Splits each tick from now on, so that the actions run this many times in it.
  void set_frames_a_tick(int frames) { frames_a_tick_ = frames; }
  void run(int ticks);
  // False if it is still not so after `seconds`.
  [[nodiscard]] bool run_until(const std::function<bool()>& is_so, int seconds = 15);

 private:
  // ENet's 32 bits of milliseconds, and so the 16 in snapshots, wrap 2 s into each test.
  net::Time now_{std::chrono::milliseconds((1LL << 32) - 2000)};
  std::vector<std::function<void()>> actions_;
  int frames_a_tick_ = 1;
};

// A simulated link that a test can change and watch.
struct Relay {
  Relay(net::Address server, const net::BadLink& first) : simulator(server, first), link(first) {}

  net::Address address() const { return simulator.address(); }
  void pass_on(net::Time now);

  net::LinkSimulator simulator;
  net::BadLink link;
  std::vector<std::size_t> to_client;  // the size of each datagram
};

// The client library, with all that it has reported.
struct TestClient {
  explicit TestClient(client::Options options) : client(std::move(options)) {}

  void take_turn();
  bool is(client::Status status) const { return client.status() == status; }
  const EntityState* find(EntityId id) const;
  std::vector<client::Event> events_of(client::Event::Kind kind) const;

  client::Client client;
  bool frozen = false;
  std::function<Input()> steer;  // left out: it only watches
  int inputs_a_tick = 1;
  // If set, it runs in place of `steer`, as a game does: it calls update(), and gives the picture.
  std::function<client::Picture()> frame;
  std::vector<client::Event> events;
  std::vector<float> errors;
};

// Either end of a connection, which says whatever a test tells it to.
struct Puppet {
  explicit Puppet(net::Endpoint chosen) : endpoint(std::move(chosen)) {}

  void take_turn(net::Time now);
  void say(net::Bytes bytes, net::Channel channel = net::Channel::reliable);

  net::Endpoint endpoint;
  std::optional<net::PeerId> peer;
  std::vector<Datagram> messages;  // the reliable ones
  std::optional<net::Farewell> farewell;
};

// Clients and puppets on real loopback sockets, and a Timeline that gives each its turn.
class Bench : public Timeline {
 public:
  TestClient& add_client(net::Address server, client::Options options = {});
  Puppet& add_puppet(const std::optional<net::Address>& address, const net::Limits& limits = {});

 private:
  std::list<TestClient> clients_;
  std::list<Puppet> puppets_;
};

// A Bench with a real Host.
class Rig : public Bench {
 public:
  explicit Rig(const std::shared_ptr<const Stage>& stage = yard_with(),
               const HostSettings& settings = {})
      : Rig(Stages{stage}, settings, nullptr) {}
  Rig(Stages stages, const HostSettings& settings, std::function<bool()> may_admit,
      RecordingFolder* recordings = nullptr);

  net::Address address() const { return host.address(); }
  const Match& first_match() const { return host.rooms().all().begin()->second.match(); }
  Relay& add_relay(const net::BadLink& link = {});
  // These run until the newcomer has got that far, and throw if it does not.
  TestClient& join(client::Options options = {}, const Relay* through = nullptr);
  Puppet& challenged_puppet(const Relay* through = nullptr);
  Puppet& welcomed_puppet();
  Puppet& playing_puppet();
  // Why the server hangs up on `puppet`.
  net::Reason fate_of(const Puppet& puppet, int seconds = 15);

  Host host;

 private:
  void await(const std::function<bool()>& is_so);

  std::list<Relay> relays_;
};

std::uint64_t cookie_of(const Puppet& challenged);

}  // namespace ghould
