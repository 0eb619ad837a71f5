// A TomlTable's getters for single values.

#include <algorithm>

#include <fmt/core.h>

#include "protocol/nav/detour_tiles.h"
#include "server/support/spelling.h"
#include "server/support/toml_layers.h"

namespace ghould {
namespace {

std::optional<double> number_in(const toml::node& node) {
  if (const auto* whole = node.as_integer()) {
    return static_cast<double>(whole->get());
  }
  return node.value_exact<double>();
}

}  // namespace

bool TomlTable::is_text(std::string_view key) const {
  return (*layers_)[key].is_string();
}

bool TomlTable::is_switched_off(std::string_view key) const {
  return !(*layers_)[key].value_exact<bool>().value_or(true);
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
  const auto value = (*layers_)[key].value_exact<bool>();
  if (!value && has(key)) {
    fail(key, fmt::format("'{}' must be true or false", key));
  }
  return value;
}

std::optional<double> TomlTable::number(std::string_view key, double low, double high) const {
  if (!has(key)) {
    return std::nullopt;
  }
  const auto value = number_in(*(*layers_)[key].node());
  if (!value || !(*value >= low && *value <= high)) {
    fail(key, fmt::format("'{}' must be a number from {:g} to {:g}", key, low, high));
  }
  return value;
}

std::optional<std::int64_t> TomlTable::integer(std::string_view key, std::int64_t low,
                                               std::int64_t high) const {
  constexpr double kLargestExact = 0x1p53;
  if (!has(key)) {
    return std::nullopt;
  }
  auto value = (*layers_)[key].value_exact<std::int64_t>();
  if (const auto real = (*layers_)[key].value_exact<double>();
      real && std::abs(*real) <= kLargestExact && *real == std::floor(*real)) {
    value = static_cast<std::int64_t>(*real);
  }
  if (!value || *value < low || *value > high) {
    fail(key, fmt::format("'{}' must be a whole number from {} to {}", key, low, high));
  }
  return value;
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
  auto value = (*layers_)[key].value_exact<std::string>();
  if (!value && has(key)) {
    fail(key, fmt::format("'{}' must be text in quotes", key));
  }
  return value;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
  const toml::array* list = (*layers_)[key].as_array();
  if (list == nullptr) {
    return has(key) ? std::vector{*text(key)} : std::vector<std::string>();
  }
  if (!list->is_homogeneous(toml::node_type::string)) {
    fail(key, fmt::format("'{}' must list one or more texts in quotes", key));
  }
  std::vector<std::string> found;
  for (const toml::node& element : *list) {
    found.push_back(element.as_string()->get());
  }
  return found;
}

std::optional<std::size_t> TomlTable::choice(std::string_view key,
                                             std::span<const std::string> names) const {
  const auto name = text(key);
  if (!name) {
    return std::nullopt;
  }
  const auto found = std::ranges::find(names, *name);
  if (found == names.end()) {
    fail(key, fmt::format("'{}' cannot be '{}'; {}", key, *name, suggest(*name, names)));
  }
  return found - names.begin();
}

std::optional<Vec3> TomlTable::point(std::string_view key) const {
  if (!has(key)) {
    return std::nullopt;
  }
  const toml::array* list = (*layers_)[key].as_array();
  Vec3 point{};
  for (int axis = 0; axis < 3; ++axis) {
    const auto value =
        list != nullptr && list->size() == 3 ? number_in((*list)[axis]) : std::nullopt;
    if (!value || !(std::abs(*value) <= kMaxCoordinate)) {
      fail(key, fmt::format("'{}' must be [x, y, z]: three numbers within {:g} of zero", key,
                            kMaxCoordinate));
    }
    point[axis] = static_cast<float>(*value);
  }
  return point;
}

std::optional<std::filesystem::path> TomlTable::path(std::string_view key) const {
  auto name = text(key);
  return name ? std::optional(path_in(key, std::move(*name))) : std::nullopt;
}

std::filesystem::path TomlTable::path_in(std::string_view key, std::string name) const {
  // Files written on Windows move to Linux servers.
  std::ranges::replace(name, '\\', '/');
  return std::filesystem::path(layers_->with(key).file->name).parent_path() / name;
}

}  // namespace ghould
