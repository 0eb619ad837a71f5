#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include <gtest/gtest.h>

#include "client_stub/library/known_world.h"
#include "protocol/net/wrap.h"
#include "protocol/snapshot/snapshot_reader.h"
#include "server/replication/client_view.h"
#include "tests/network/rig.h"

namespace ghould {

constexpr std::size_t kFullRoom = 1172;

constexpr TypeId kCodecDoor = 2;
constexpr TypeId kCodecProjectile = 3;

// Entities that walk about a square 5 km from the origin, and a client that is told of them.
struct CodecScene {
  CodecScene(std::size_t count, float side, std::uint64_t seed, Tick start = 0)
      : random(seed), width(side), tick(start), reader(start) {
    for (std::size_t index = 0; index < count; ++index) {
      spawn();
    }
  }

  Vec3 anywhere() {
    return Vec3(5000, 0, -5000) +
           Vec3(random.fraction() - 0.5F, 0, random.fraction() - 0.5F) * width;
  }

  void spawn() {
    next_id += next_id + 1 == kNoEntity ? 2 : 1;
    states[next_id] = {next_id, 1, anywhere(), 0, 100};
  }

  // Those with an even id move at 2 to 6 m/s, and turn about once a second.
  void walk() {
    for (auto& [id, state] : states) {
      state.facing = id % 2 == 0 && random.below(30) == 0 ? Yaw(random.next()) : state.facing;
      const float stride = id % 2 == 0 ? (2 + static_cast<float>(id % 5)) / 30 : 0;
      state.position += at_height(direction_from_yaw(state.facing), 0) * stride;
    }
  }

  void upheave() {
    const auto some = std::next(states.begin(), static_cast<int>(random.below(states.size())));
    EntityState& state = some->second;
    switch (random.below(6)) {
      case 0:
        states.erase(some);
        return spawn();
      case 1:
        state.position = raised(anywhere(), random.fraction() * 40);
        return;
      case 2:
        state.animation = {ClipId(random.below(3)), tick, random.fraction() * 3};
        return;
      case 3:
        state.health = static_cast<std::uint16_t>(random.next());
        return;
      case 4:
        state.type = static_cast<TypeId>(random.below(2));
        return;
      default:
        hidden = hidden == state.id ? kNoEntity : state.id;
    }
  }

  Datagram send(std::size_t room = kFullRoom) {
    std::vector<EntityState> shown;
    relevant.clear();
    for (const auto& [id, state] : states) {
      if (id != hidden) {
        shown.push_back(state);
        relevant.push_back(net::Record::of(state));
      }
    }
    scene.update(shown, catalog);
    ++tick;
    viewer.position.x += 0.01F;
    header = {tick, net::wrapped(tick * 33), net::wrapped(tick / 2), viewer};
    const auto bytes = view.snapshot(header, scene.items(), room, workspace);
    EXPECT_LE(bytes.size(), room);
    return {bytes.begin(), bytes.end()};
  }

  const net::Frame* receive(const Datagram& bytes) {
    const net::Frame* frame = reader.read(bytes);
    if (frame != nullptr) {
      std::vector<client::Event> events;
      world.apply(*frame, catalog, events);
    }
    return frame;
  }

  const net::Frame& send_and_acknowledge(std::size_t room = kFullRoom) {
    const net::Frame& frame = *receive(send(room));
    view.acknowledge(net::wrapped(tick));
    return frame;
  }

  bool client_agrees() const {
    return std::ranges::equal(world.entities(), relevant, {}, {}, &net::Record::state);
  }

  Random random;
  float width;
  Tick tick;
  EntityId next_id = 0xFFFF'FFF8;  // so that ids wrap
  EntityId hidden = kNoEntity;
  std::map<EntityId, EntityState> states;
  Place viewer{{5000, 0, -5000}, 7};
  Catalog catalog{{{.role = Role::player},
                   {.role = Role::monster},
                   {.role = Role::door},
                   {.role = Role::projectile}},
                  std::vector<Catalog::Clip>(3)};

  std::vector<net::Record> relevant;
  net::FrameHeader header;
  Scene scene;
  ClientView view;
  SnapshotWorkspace workspace;
  net::SnapshotReader reader;
  client::KnownWorld world;
};

}  // namespace ghould
