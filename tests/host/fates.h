#pragma once

#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "tests/network/rig.h"

namespace ghould {

// Expects the server to refuse this client, to say why, and to count it.
inline void expect_refusal(Rig& rig, client::Options options, net::Reason reason) {
  const std::uint64_t before = rig.host.vitals().refusals.at(name_of(reason));
  const TestClient& refused = rig.add_client(rig.address(), std::move(options));
  EXPECT_TRUE(rig.run_until([&] { return refused.is(client::Status::ended); }, 1));
  EXPECT_EQ(refused.client.end_reason(), net::Farewell{reason}.text());
  EXPECT_EQ(rig.host.vitals().refusals.at(name_of(reason)), before + 1);
}

// Runs for `seconds`, and expects the client to get a snapshot on every tick.
inline void expect_every_snapshot(Rig& rig, const TestClient& player, int seconds) {
  const std::uint64_t before = player.client.statistics().snapshots;
  rig.run(seconds * kRigTickRate);
  EXPECT_EQ(player.client.statistics().snapshots - before, seconds * kRigTickRate);
}

}  // namespace ghould
