#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/network/rig.h"

namespace ghould {

constexpr net::BadLink kPoorLink{.rtt_ms = 150, .jitter_ms = 30, .loss_percent = 5};
constexpr net::BadLink kTerribleLink{
    .rtt_ms = 1000, .jitter_ms = 100, .loss_percent = 25, .duplicate_percent = 25};

// Uses a client as a game does, with one update() a frame.
class Gamer {
 public:
  // Joins the rig's match, within a minute.
  explicit Gamer(Rig& rig, client::Options options = {}, const Relay* through = nullptr)
      : seat(rig.add_client(through != nullptr ? through->address() : rig.address(),
                            std::move(options))) {
    seat.frame = [this] {
      if (++turns_ % turns_a_frame != 0) {
        return client::Picture();
      }
      picture = seat.client.update(want && !picture.entities.empty() ? want() : Input());
      if (on_frame) {
        on_frame();
      }
      return picture;
    };
    EXPECT_TRUE(rig.run_until([&] { return seat.is(client::Status::playing); }, 60))
        << seat.client.end_reason();
  }
  Gamer(const Gamer&) = delete;

  EntityId id() const { return seat.client.session().player; }
  const client::Drawn* drawn(EntityId entity) const {
    const auto found = std::ranges::find(picture.entities, entity,
                                         [](const client::Drawn& one) { return one.state.id; });
    return found != picture.entities.end() ? &*found : nullptr;
  }

  TestClient& seat;
  client::Picture picture;
  std::function<Input()> want;
  std::function<void()> on_frame;
  int turns_a_frame = 1;

 private:
  int turns_ = 0;
};

}  // namespace ghould
