#pragma once

#include <string>
#include <vector>

#include "ghould/basics.h"
#include "server/support/toml_table.h"

namespace ghould {

// A table as a game's code reads it.
class GameSettings final : public game::Settings {
 public:
  explicit GameSettings(TomlTable table) : table_(std::move(table)) {}
  virtual ~GameSettings() = default;

  double number(std::string_view key, double low, double high,
                std::optional<double> fallback) const override {
    return value_of(key, table_.number(key, low, high), fallback);
  }
  int integer(std::string_view key, int low, int high, std::optional<int> fallback) const override {
    return static_cast<int>(value_of<std::int64_t>(key, table_.integer(key, low, high), fallback));
  }
  std::string text(std::string_view key, std::optional<std::string> fallback) const override {
    return value_of(key, table_.text(key), fallback);
  }
  bool flag(std::string_view key, std::optional<bool> fallback) const override {
    return value_of(key, table_.flag(key), fallback);
  }

  // Throws Error for a key that nothing has asked for, and that is not among these.
  void refuse_others(std::vector<std::string_view> allowed = {}) const {
    allowed.insert(allowed.end(), asked_.begin(), asked_.end());
    table_.allow_only(allowed);
  }

 private:
  template <typename Value>
  Value value_of(std::string_view key, const std::optional<Value>& given,
                 const std::optional<Value>& fallback) const {
    asked_.emplace_back(key);
    if (!fallback) {
      table_.require(key);
    }
    return given ? *given : *fallback;
  }

  TomlTable table_;
  mutable std::vector<std::string> asked_;
};

}  // namespace ghould
