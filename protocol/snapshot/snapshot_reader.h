#pragma once

#include <cstdint>
#include <span>

#include "protocol/snapshot/frame.h"

namespace ghould::net {

// Decodes the snapshots of one connection.
class SnapshotReader {
 public:
  // `joined` is a tick shortly before the first snapshot's.
  explicit SnapshotReader(Tick joined) : latest_(joined) {}

  // Null for a snapshot that is no newer than the last. The frame lasts until the next call.
  // Throws Error for a malformed one, after which the reader is of no more use.
  const Frame* read(std::span<const std::uint8_t> bytes);

 private:
  FrameHistory history_;
  Tick latest_;
};

}  // namespace ghould::net
