#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/geometry.h"

namespace ghould {

// A table in a user's TOML file, read strictly. Each getter gives nothing for a key that is absent,
// and throws Error, with the file and line, for a value of the wrong type or out of range.
class TomlTable {
 public:
  static TomlTable read(const std::filesystem::path& path);
  // `file_name` is only for messages.
  static TomlTable parse(std::string_view text, std::string_view file_name);

  // This table with `base` showing through wherever it lacks a key, at every depth of table.
  TomlTable over(const TomlTable& base) const;

  // Of the uppermost table's whole file.
  const std::string& file_name() const;
  const std::string& file_text() const;

  // Refuses any other key, suggesting the nearest of these. Call it before the getters, so that a
  // misspelt key is not reported as a missing one.
  void allow_only(std::span<const std::string_view> allowed) const;
  void allow_only(std::initializer_list<std::string_view> allowed) const;

  bool has(std::string_view key) const;
  // In the order of the file, after those of any base.
  std::vector<std::string> keys() const;

  bool is_text(std::string_view key) const;
  // Whether the key is `false`, which is how a file takes out a table of its base.
  bool is_switched_off(std::string_view key) const;

  std::optional<bool> flag(std::string_view key) const;
  // 4 and 4.0 are the same number to both of these.
  std::optional<double> number(std::string_view key, double low, double high) const;
  std::optional<std::int64_t> integer(std::string_view key, std::int64_t low,
                                      std::int64_t high) const;
  std::optional<std::string> text(std::string_view key) const;
  // One text, or a list of one or more. Empty if absent.
  std::vector<std::string> texts(std::string_view key) const;
  // The index in `names` of the key's text.
  std::optional<std::size_t> choice(std::string_view key, std::span<const std::string> names) const;
  // [x, y, z]
  std::optional<Vec3> point(std::string_view key) const;
  // Relative to the folder of this file.
  std::optional<std::filesystem::path> path(std::string_view key) const;
  // The same for `name`, which is one of the key's texts.
  std::filesystem::path path_in(std::string_view key, std::string name) const;
  std::optional<TomlTable> table(std::string_view key) const;
  // [[key]] sections or an array of inline tables. Empty if absent.
  std::vector<TomlTable> tables(std::string_view key) const;

  // Makes a key compulsory: `table.require("seed").integer("seed", 0, 9)` never gives nothing.
  const TomlTable& require(std::string_view key) const;

  // Of keys whose values clash, the one to blame: that of the uppermost table, the user's own.
  std::string_view uppermost(std::initializer_list<std::string_view> keys) const;
  // "file:line" of the key or, without one, of the table.
  std::string where(std::string_view key = {}) const;
  // Throws Error("file:line: problem").
  [[noreturn]] void fail(std::string_view key, std::string_view problem) const;

 private:
  struct Layers;  // keeps toml++, which is slow to compile, out of this header

  explicit TomlTable(Layers layers);

  std::shared_ptr<const Layers> layers_;
};

}  // namespace ghould
