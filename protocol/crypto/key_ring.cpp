#include "protocol/crypto/key_ring.h"

#include <algorithm>
#include <fstream>
#include <optional>

#include <sodium.h>

#include "protocol/crypto/entropy.h"
#include "protocol/error.h"
#include "protocol/messages/plain_text.h"

namespace ghould::net {
namespace {

constexpr std::size_t kKeyDigits = 2 * sizeof(Key);

std::optional<Key> key_from_hex(std::string_view digits) {
  start_sodium();
  Key key{};
  const bool is_key =
      digits.size() == kKeyDigits && sodium_hex2bin(key.data(), key.size(), digits.data(),
                                                    digits.size(), nullptr, nullptr, nullptr) == 0;
  return is_key ? std::optional(key) : std::nullopt;
}

}  // namespace

KeyRing KeyRing::read(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text(kMostBytes + 1, '\0');
  file.read(text.data(), kMostBytes + 1);
  if (!file.is_open() || file.bad()) {
    std::error_code problem;
    const bool is_missing = !std::filesystem::exists(path, problem) && !problem;
    throw Error("{}: {}", path.string(),
                is_missing ? "there is no such key file" : "cannot read this key file");
  }
  if (file.gcount() > kMostBytes) {
    throw Error("{}: a key file has at most {} bytes", path.string(), kMostBytes);
  }
  text.resize(file.gcount());
  return parse(text, path.string());
}

KeyRing KeyRing::parse(std::string_view text, std::string_view origin) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  std::vector<Key> keys;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view digits = trimmed(line.substr(0, line.find('#')));
    if (digits.empty()) {
      continue;
    }
    const auto key = key_from_hex(digits);
    if (!key) {
      throw Error("{}:{}: a key is {} hexadecimal digits on a line of its own", origin, number,
                  kKeyDigits);
    }
    if (keys.size() == kMostKeys) {
      throw Error("{}:{}: a key file holds at most {} keys", origin, number, kMostKeys);
    }
    keys.push_back(*key);
  }
  if (keys.empty()) {
    throw Error("{}: there is no key in this file; `ghould keygen` makes one", origin);
  }
  return KeyRing(std::move(keys));
}

KeyRing KeyRing::generate() {
  std::vector<Key> keys(1);
  fill_randomly(keys.front());
  return KeyRing(std::move(keys));
}

KeyRing KeyRing::rotated() const {
  KeyRing ring = generate();
  ring.keys_.push_back(keys_.front());
  return ring;
}

std::string KeyRing::text() const {
  std::string text;
  for (const Key& key : keys_) {
    std::array<char, kKeyDigits + 1> digits{};
    text += sodium_bin2hex(digits.data(), digits.size(), key.data(), key.size());
    text += '\n';
  }
  return text;
}

}  // namespace ghould::net
