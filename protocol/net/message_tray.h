#pragma once

#include <optional>
#include <vector>

#include "protocol/net/endpoint.h"

namespace ghould::net {

// Copies of messages, in the order that they came. Once warm, it allocates nothing.
class MessageTray {
 public:
  void clear() {
    bytes_.clear();
    entries_.clear();
    taken_ = 0;
  }

  void add(PeerId peer, Channel channel, Bytes message) {
    constexpr std::size_t kAlignment = 8;  // as a FlatBuffer may need
    bytes_.resize((bytes_.size() + kAlignment - 1) / kAlignment * kAlignment);
    entries_.push_back({bytes_.size(), message.size(), peer, channel});
    bytes_.insert(bytes_.end(), message.begin(), message.end());
  }

  std::optional<Arrival> take() {
    if (taken_ == entries_.size()) {
      return std::nullopt;
    }
    const Entry& entry = entries_[taken_++];
    return Arrival{Arrival::Kind::message, entry.peer, 0, entry.channel,
                   Bytes(bytes_).subspan(entry.start, entry.size)};
  }

  std::size_t size_in_bytes() const { return bytes_.size(); }

 private:
  struct Entry {
    std::size_t start = 0;
    std::size_t size = 0;
    PeerId peer = 0;
    Channel channel = Channel::reliable;
  };

  std::vector<std::uint8_t> bytes_;
  std::vector<Entry> entries_;
  std::size_t taken_ = 0;
};

}  // namespace ghould::net
