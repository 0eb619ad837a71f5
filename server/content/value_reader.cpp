#include "server/content/value_reader.h"

#include <limits>

namespace ghould {

std::optional<ValueReader> ValueReader::section(
    std::string_view key, std::initializer_list<std::string_view> allowed) const {
  auto inner = table_.is_switched_off(key) ? std::nullopt : table_.table(key);
  if (!inner) {
    return std::nullopt;
  }
  inner->allow_only(allowed);
  return ValueReader(*std::move(inner), *rules_);
}

ValueReader ValueReader::required_section(std::string_view key,
                                          std::initializer_list<std::string_view> allowed) const {
  const TomlTable inner = *table_.require(key).table(key);
  inner.allow_only(allowed);
  return {inner, *rules_};
}

float ValueReader::number(std::string_view key, double low, double high, Fallback fallback) const {
  if (fallback && !table_.has(key)) {
    return *fallback;
  }
  return static_cast<float>(*table_.require(key).number(key, low, high));
}

float ValueReader::metres(std::string_view key, Fallback fallback) const {
  return number(key, 0, 1000, fallback);
}

float ValueReader::share(std::string_view key, Fallback fallback) const {
  return number(key, 0, 1, fallback);
}

float ValueReader::speed(std::string_view key, Fallback fallback) const {
  return number(key, 0.01, 100, fallback);
}

float ValueReader::seconds(std::string_view key, Fallback fallback) const {
  return number(key, 0, 86'400, fallback);
}

Tick ValueReader::ticks(std::string_view key, Fallback fallback) const {
  return rules_->ticks(seconds(key, fallback));
}

float ValueReader::cone_cosine(std::string_view key) const {
  return direction_from_degrees(number(key, 0, 360) / 2).y;
}

std::uint32_t ValueReader::count(std::string_view key) const {
  return static_cast<std::uint32_t>(*table_.require(key).integer(key, 0, 100));
}

std::uint16_t ValueReader::points(std::string_view key, int least) const {
  return static_cast<std::uint16_t>(
      *table_.require(key).integer(key, least, std::numeric_limits<std::uint16_t>::max()));
}

}  // namespace ghould
