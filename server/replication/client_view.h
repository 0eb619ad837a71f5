#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "protocol/snapshot/snapshot_writer.h"
#include "server/replication/entity_ledger.h"
#include "server/replication/selector.h"

namespace ghould {

// The buffers that all the views of one thread share.
struct SnapshotWorkspace {
  net::SnapshotWriter writer;
  Selector selector;
  std::vector<std::uint32_t> wanted;
};

// What one client has been told of its match.
class ClientView {
 public:
  static constexpr std::size_t kLeastRoom = 480;

  // A tick that was never sent, or is older than the last one acknowledged, changes nothing.
  void acknowledge(std::uint16_t wrapped_tick);

  // Call it on each tick, with the items that the client may know. `max_bytes` is at least
  // kLeastRoom. The bytes last until the workspace is used again.
  std::span<const std::uint8_t> snapshot(const net::FrameHeader& header,
                                         std::span<const Scene::Item> items, std::size_t max_bytes,
                                         SnapshotWorkspace& workspace);
  void prefetch() const;

 private:
  void apply_acknowledgement();

  net::FrameHistory history_;
  std::optional<std::uint16_t> acknowledged_;
  // It waits for the next snapshot, which has to bring the same data into the cache.
  std::optional<std::uint16_t> unapplied_;
  EntityLedger ledger_;
  float near_reach_ = Selector::kEverywhere;
};

}  // namespace ghould
