#pragma once

#include <cstddef>
#include <cstdint>

namespace ghould::net {

// A connection to imitate, on top of the real one. The default does nothing.
struct BadLink {
  static constexpr int kMostDelayMs = 10'000;

  bool is_bad() const {
    return rtt_ms != 0 || jitter_ms != 0 || loss_percent != 0 || duplicate_percent != 0 || mtu != 0;
  }

  float rtt_ms = 0;             // half of it each way
  float jitter_ms = 0;          // up to this much more each way, which also reorders
  float loss_percent = 0;       // each way
  float duplicate_percent = 0;  // each way
  std::size_t mtu = 0;  // a longer datagram is lost, so a client asks for none; 0 is no limit
  std::uint64_t seed = 1;
};

}  // namespace ghould::net
