#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "server/ai/rules.h"
#include "server/support/toml_table.h"

namespace ghould {

// Reads the kinds of quantity that data files hold, each within its range and in the units that the
// simulation uses. A key is compulsory unless there is a fallback.
class ValueReader {
 public:
  using Fallback = std::optional<float>;

  ValueReader(TomlTable table, const Rules& rules) : table_(std::move(table)), rules_(&rules) {}

  const TomlTable& table() const { return table_; }
  // The table under `key`, if there is one, which may hold only `allowed`.
  std::optional<ValueReader> section(std::string_view key,
                                     std::initializer_list<std::string_view> allowed) const;
  ValueReader required_section(std::string_view key,
                               std::initializer_list<std::string_view> allowed) const;

  float number(std::string_view key, double low, double high, Fallback fallback = {}) const;
  float metres(std::string_view key, Fallback fallback = {}) const;
  float share(std::string_view key, Fallback fallback = {}) const;
  float speed(std::string_view key, Fallback fallback = {}) const;
  float seconds(std::string_view key, Fallback fallback = {}) const;
  Tick ticks(std::string_view key, Fallback fallback = {}) const;
  // Of half the angle that the key gives.
  float cone_cosine(std::string_view key) const;
  std::uint32_t count(std::string_view key) const;
  bool flag(std::string_view key) const { return table_.flag(key).value_or(false); }
  std::optional<float> metres_if_given(std::string_view key) const {
    return table_.has(key) ? std::optional(metres(key)) : std::nullopt;
  }
  // Health or damage.
  std::uint16_t points(std::string_view key, int least) const;

 private:
  TomlTable table_;
  const Rules* rules_;
};

}  // namespace ghould
