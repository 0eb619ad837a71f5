#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/snapshot/snapshot_writer.h"
#include "server/replication/entity_ledger.h"

namespace ghould {

// Chooses a frame's entities when they do not all fit. Half of the room goes to the nearest, which
// are then in every snapshot and so cost little. The rest goes to the most overdue, and what those
// leave to the next nearest.
// It holds only buffers, so one serves any number of clients.
class Selector {
 public:
  static constexpr float kEverywhere = 1e6F;

  struct Task {
    std::span<const Scene::Item> items;
    std::span<EntityLedger::Entry> entries;  // one for each item; updated
    std::span<const std::uint32_t> wanted;   // the items to choose from
    float& near_reach;  // how far to look for the nearest; kept from one tick to the next
    const net::Frame* baseline = nullptr;
    std::size_t max_bytes = 0;
  };

  void fill(net::Frame& frame, const Task& task, net::SnapshotWriter& writer);

 private:
  struct Candidate {
    float rank = 0;  // the lowest goes first
    std::uint32_t index = 0;
  };

  void rank_nearest(const Task& task, Vec3 viewer);
  void rank_overdue(const Task& task, Tick now);
  static void keep_best(std::vector<Candidate>& candidates, std::size_t count);
  // Takes candidates in order while they fit `room`, which it reduces. Returns the others.
  static std::span<const Candidate> take(std::span<const Candidate> candidates, net::Frame& frame,
                                         const Task& task, net::SnapshotWriter& writer,
                                         std::size_t& room);

  std::vector<float> distances_;
  std::vector<Candidate> nearest_;
  std::vector<Candidate> overdue_;
};

}  // namespace ghould
