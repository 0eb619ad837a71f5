#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/crypto/key.h"

namespace ghould::net {

// The keys of a key file. The first mints tokens, and a token from any of them is accepted.
class KeyRing {
 public:
  static constexpr std::size_t kMostKeys = 4;
  static constexpr std::streamsize kMostBytes = 64 << 10;

  // These throw Error, which names the file and the line but quotes nothing.
  static KeyRing read(const std::filesystem::path& path);
  static KeyRing parse(std::string_view text, std::string_view origin);
  // One new key.
  static KeyRing generate();

  // A new key, and then this ring's first.
  KeyRing rotated() const;
  // What a key file holds.
  std::string text() const;
  std::span<const Key> keys() const { return keys_; }  // never empty

  bool operator==(const KeyRing& other) const = default;

 private:
  explicit KeyRing(std::vector<Key> keys) : keys_(std::move(keys)) {}

  std::vector<Key> keys_;
};

}  // namespace ghould::net
