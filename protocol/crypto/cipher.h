#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/crypto/key.h"
#include "protocol/net/endpoint.h"

namespace ghould::net {

// One end's encryption of one connection. It has no copies, as two would use the same nonces.
class Cipher {
 public:
  Cipher(const Key& sending, const Key& receiving);
  Cipher(Cipher&& other) noexcept = default;
  Cipher& operator=(Cipher&& other) noexcept = default;

  // How much longer sealing makes a message.
  static std::size_t overhead(Channel channel);

  // Appends to `out`, which `plain` must not be a part of.
  void seal(Channel channel, Bytes plain, std::vector<std::uint8_t>& out);
  // The message, in `scratch`. A forged or stale one gives nothing, and changes nothing.
  std::optional<Bytes> open(Channel channel, Bytes sealed, std::vector<std::uint8_t>& scratch);
  // Whether an unreliable message claims to be no newer than one that has been opened.
  bool is_stale(Bytes sealed) const;

 private:
  struct Direction {
    std::uint64_t& latest(Channel channel) {
      return channel == Channel::reliable ? reliable : unreliable;
    }

    Key key{};
    // The number of each channel's latest message. The first is 1.
    std::uint64_t reliable = 0;
    std::uint64_t unreliable = 0;
  };

  // How far an unreliable message claims to be ahead of the latest.
  int lead_of(Bytes sealed) const;

  Direction sent_;
  Direction received_;
};

}  // namespace ghould::net
