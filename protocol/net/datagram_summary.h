#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace ghould::net {

// What a datagram would have ENet do, read before ENet allocates anything for it.
struct DatagramSummary {
  // None if it is not ENet's, or is a request to connect with anything else beside it.
  static std::optional<DatagramSummary> of(std::span<const std::uint8_t> datagram);

  std::optional<std::uint16_t> peer;  // none in a request to connect
  std::size_t messages = 0;
  std::size_t longest_message = 0;  // for a fragment, that of the whole
  // An empty message, or one in more fragments than it could need. ENet would hold memory for
  // these without counting it.
  bool is_wasteful = false;
  bool has_farewell = false;
  std::size_t unsequenced = 0;
  std::uint16_t last_unsequenced = 0;  // ENet numbers these messages, wrapping
};

}  // namespace ghould::net
