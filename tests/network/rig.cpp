#include "tests/network/rig.h"

#include <algorithm>
#include <iterator>

#include "protocol/error.h"
#include "server/content/load_stage.h"
#include "tests/support/temp_dir.h"

namespace ghould {
namespace {

// One socket for each thread. Over several, those who join together enter in an order of chance.
Port port_for(HostSettings settings) {
  settings.max_players = 1;
  settings.max_handshakes = HostSettings().max_handshakes;
  return {net::Address::loopback(), settings};
}

}  // namespace

std::shared_ptr<const Stage> yard_with(std::vector<Marker> monsters) {
  monsters.push_back({.kind = MarkerKind::player_spawn, .at = Vec3(0)});
  const BakeSettings coarse{.cell_size = 0.3F};
  return load_stage(LevelBuilder().floor({-30, -30}, {30, 30}).bake(coarse, std::move(monsters)),
                    kRigTickRate);
}

std::shared_ptr<const Stage> stage_of(const LevelBuilder& geometry, const std::string& level,
                                      const std::map<std::string, std::string>& monsters) {
  const TempDir folder;
  folder.write("level.obj", geometry.obj());
  DataFiles data = bundled_data();
  for (const auto& [name, text] : monsters) {
    data.add(std::array{DataText{DataText::Kind::monster, name + ".toml", text}});
  }
  return load_stage(load_level(folder.write("level.toml", "mesh = 'level.obj'\n" + level)),
                    kRigTickRate, std::move(data));
}

Marker monsters_of(std::string type, std::uint32_t count, std::optional<Vec3> at) {
  return {.kind = MarkerKind::monster, .type = std::move(type), .at = at, .count = count};
}

std::function<Input()> stroll(std::uint64_t seed) {
  return [random = Random(seed), input = Input()]() mutable {
    if (random.below(30) == 0) {
      input.facing = static_cast<Yaw>(random.next());
      input.set_move(direction_from_yaw(input.facing));
    }
    return input;
  };
}

void Timeline::run(int ticks) {
  for (; ticks > 0; --ticks) {
    for (int frame = 0; frame < frames_a_tick_; ++frame) {
      skip(net::Duration(std::chrono::seconds(1)) / (kRigTickRate * frames_a_tick_));
      for (const auto& action : actions_) {
        action();
      }
    }
  }
}

bool Timeline::run_until(const std::function<bool()>& is_so, int seconds) {
  for (int ticks = seconds * kRigTickRate; ticks > 0 && !is_so(); --ticks) {
    run(1);
  }
  return is_so();
}

void Relay::pass_on(net::Time now) {
  simulator.change_to(link);
  simulator.pass_on(now, [this](const Datagram& bytes) { to_client.push_back(bytes.size()); });
}

void TestClient::take_turn() {
  if (frozen) {
    return;
  }
  std::ranges::copy(frame ? frame().events : client.poll(), std::back_inserter(events));
  std::ranges::copy(client.statistics().prediction_errors_m, std::back_inserter(errors));
  for (int sent = 0; steer && !frame && sent < inputs_a_tick; ++sent) {
    client.send_input(steer());
  }
}

const EntityState* TestClient::find(EntityId id) const {
  const auto found = std::ranges::find(client.entities(), id, &EntityState::id);
  return found != client.entities().end() ? &*found : nullptr;
}

std::vector<client::Event> TestClient::events_of(client::Event::Kind kind) const {
  std::vector<client::Event> some = events;
  std::erase_if(some, [kind](const client::Event& event) { return event.kind != kind; });
  return some;
}

void Puppet::take_turn(net::Time now) {
  endpoint.receive(now);
  while (const auto arrival = endpoint.next_arrival()) {
    if (arrival->kind == net::Arrival::Kind::connection) {
      endpoint.trust(peer.emplace(arrival->peer));
    } else if (arrival->kind == net::Arrival::Kind::farewell) {
      farewell = net::Farewell::from_word(arrival->word);
    } else if (arrival->channel == net::Channel::reliable) {
      messages.emplace_back(arrival->message.begin(), arrival->message.end());
    }
  }
}

void Puppet::say(net::Bytes bytes, net::Channel channel) {
  endpoint.send(peer.value(), channel, bytes);
}

TestClient& Bench::add_client(net::Address server, client::Options options) {
  options.address = server.text();
  options.clock = clock();
  TestClient& added = clients_.emplace_back(std::move(options));
  on_each_tick([&added] { added.take_turn(); });
  return added;
}

Puppet& Bench::add_puppet(const std::optional<net::Address>& address, const net::Limits& limits) {
  Puppet& added = puppets_.emplace_back(net::Endpoint(limits));
  if (address) {
    added.endpoint.listen(*address);
  }
  on_each_tick([this, &added] { added.take_turn(now()); });
  return added;
}

Rig::Rig(Stages stages, const HostSettings& settings, std::function<bool()> may_admit,
         RecordingFolder* recordings)
    : host(port_for(settings), std::move(stages), settings,
           {clock(), [this] { return wall_time(); }, nullptr, std::move(may_admit), recordings}) {
  on_each_tick([this] {
    const auto pass_on = [this](Relay& relay) { relay.pass_on(now()); };
    std::ranges::for_each(relays_, pass_on);
    host.step();
    std::ranges::for_each(relays_, pass_on);
  });
}

Relay& Rig::add_relay(const net::BadLink& link) {
  return relays_.emplace_back(address(), link);
}

TestClient& Rig::join(client::Options options, const Relay* through) {
  TestClient& joiner =
      add_client(through != nullptr ? through->address() : address(), std::move(options));
  await([&] { return joiner.is(client::Status::playing); });
  return joiner;
}

Puppet& Rig::challenged_puppet(const Relay* through) {
  Puppet& puppet = add_puppet(std::nullopt);
  puppet.endpoint.connect(through != nullptr ? through->address() : address(), net::kGreeting,
                          now());
  await([&] { return !puppet.messages.empty(); });
  return puppet;
}

Puppet& Rig::welcomed_puppet() {
  Puppet& puppet = challenged_puppet();
  puppet.say(net::encode(net::Hello{cookie_of(puppet), "puppet"}));
  await([&] { return puppet.messages.size() > 1; });
  return puppet;
}

Puppet& Rig::playing_puppet() {
  Puppet& puppet = welcomed_puppet();
  puppet.say(net::encode(net::Ready{}));
  await([&] { return puppet.messages.size() > 2; });
  return puppet;
}

net::Reason Rig::fate_of(const Puppet& puppet, int seconds) {
  if (!run_until([&] { return puppet.farewell.has_value(); }, seconds)) {
    throw Error("the puppet is still connected");
  }
  return puppet.farewell->reason;
}

void Rig::await(const std::function<bool()>& is_so) {
  if (!run_until(is_so)) {
    throw Error("a newcomer did not get through the handshake");
  }
}

std::uint64_t cookie_of(const Puppet& challenged) {
  return std::get<net::Challenge>(net::decode_server_message(challenged.messages.at(0))).cookie;
}

}  // namespace ghould
