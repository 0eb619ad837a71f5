#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/snapshot/snapshot_writer.h"

namespace ghould {

// Chooses a frame's entities when they do not all fit. Half of the room goes to the nearest, which
// are then in every snapshot and so cost little. The rest goes to the most overdue.
// It holds only buffers, so one serves any number of clients.
class Selector {
 public:
  static constexpr float kEverywhere = 1e6F;

  struct Task {
    std::span<const net::Record> relevant;
    std::span<Tick> last_sent;  // one for each of `relevant`; updated
    float& near_reach;          // how far to look for the nearest; kept from one tick to the next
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
  void keep_best(std::size_t count);
  // Takes candidates in order while they fit `room`, which it reduces. Returns how many.
  std::size_t take(net::Frame& frame, const Task& task, net::SnapshotWriter& writer,
                   std::size_t& room) const;

  std::vector<float> distances_;
  std::vector<Candidate> candidates_;
};

}  // namespace ghould
