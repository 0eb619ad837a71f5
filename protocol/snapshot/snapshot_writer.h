#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "protocol/snapshot/corrections.h"
#include "protocol/snapshot/frame.h"
#include "wire/snapshot_generated.h"

namespace ghould::net {

// Encodes frames. It holds only buffers, so one serves any number of clients.
// A null `baseline` is a client that has acknowledged nothing recent.
class SnapshotWriter {
 public:
  // Fills in the frame's velocities as the reader will. The bytes last until the next call.
  std::span<const std::uint8_t> write(Frame& frame, const Frame* baseline);

  // No less than the size of `frame` without its tracks.
  static std::size_t overhead(const Frame& frame, const Frame* baseline);
  // What `record` would add to that.
  std::size_t cost(const Record& record, Tick tick, const Frame* baseline);

 private:
  void add(Track& track);

  flatbuffers::FlatBufferBuilder builder_;
  CorrectionWriter corrections_;
  std::vector<wire::Entity> added_;
};

}  // namespace ghould::net
