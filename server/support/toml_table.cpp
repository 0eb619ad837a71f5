#include "server/support/toml_table.h"

#include <algorithm>
#include <map>
#include <set>

#include <toml++/toml.h>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "server/support/files.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

constexpr std::uintmax_t kMaxTomlBytes = 16 << 20;

// False for a decimal point and for a row of dots, of which an honest line may have any number.
bool may_divide_key(std::string_view after_dot) {
  const std::size_t next = after_dot.find_first_not_of("0123456789eE+-_ ");
  const bool ends_number = next == std::string_view::npos ||
                           std::string_view(",]}").find(after_dot[next]) != std::string_view::npos;
  return !ends_number && !after_dot.starts_with('.');
}

// toml++ limits the nesting of arrays and inline tables, but recurses once for each part of a
// dotted key. A key cannot span lines, so this bounds them all.
void refuse_deep_keys(std::string_view text, std::string_view file_name) {
  constexpr int kMostDots = 100;
  int line = 1;
  int dots = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    line += text[at] == '\n' ? 1 : 0;
    dots = text[at] == '\n' ? 0 : dots;
    dots += text[at] == '.' && may_divide_key(text.substr(at + 1)) ? 1 : 0;
    if (dots > kMostDots) {
      throw Error("{}:{}: a key may have at most {} parts", file_name, line, kMostDots);
    }
  }
}

std::optional<double> number_in(const toml::node& node) {
  if (const auto* whole = node.as_integer()) {
    return static_cast<double>(whole->get());
  }
  return node.value_exact<double>();
}

}  // namespace

struct TomlTable::Layers {
  struct File {
    std::string name;
    toml::table root;
    std::string text;
  };
  struct Layer {
    std::shared_ptr<const File> file;
    const toml::table* table = nullptr;
  };

  // The uppermost that has the key, or else the uppermost of all.
  const Layer& with(std::string_view key) const {
    const auto found = std::ranges::find_if(
        top_first, [&](const Layer& layer) { return layer.table->contains(key); });
    return found != top_first.end() ? *found : top_first.front();
  }
  toml::node_view<const toml::node> operator[](std::string_view key) const {
    return (*with(key).table)[key];
  }

  std::vector<Layer> top_first;
};

TomlTable::TomlTable(Layers layers) : layers_(std::make_shared<Layers>(std::move(layers))) {}

TomlTable TomlTable::over(const TomlTable& base) const {
  Layers both = *layers_;
  both.top_first.insert(both.top_first.end(), base.layers_->top_first.begin(),
                        base.layers_->top_first.end());
  return TomlTable(std::move(both));
}

const std::string& TomlTable::file_name() const {
  return layers_->top_first.front().file->name;
}

const std::string& TomlTable::file_text() const {
  return layers_->top_first.front().file->text;
}

TomlTable TomlTable::read(const std::filesystem::path& path) {
  return parse(read_file(path, kMaxTomlBytes), path.string());
}

TomlTable TomlTable::parse(std::string_view text, std::string_view file_name) {
  refuse_deep_keys(text, file_name);
  try {
    auto file = std::make_shared<Layers::File>(
        Layers::File{std::string(file_name), toml::parse(text), std::string(text)});
    return TomlTable(Layers{{{file, &file->root}}});
  } catch (const toml::parse_error& error) {
    throw Error("{}:{}: {}", file_name, error.source().begin.line, error.description());
  }
}

bool TomlTable::is_text(std::string_view key) const {
  return (*layers_)[key].is_string();
}

bool TomlTable::is_switched_off(std::string_view key) const {
  return !(*layers_)[key].value_exact<bool>().value_or(true);
}

void TomlTable::allow_only(std::span<const std::string_view> allowed) const {
  for (const std::string& key : keys()) {
    if (std::ranges::find(allowed, key) == allowed.end()) {
      const std::vector<std::string> names(allowed.begin(), allowed.end());
      fail(key, fmt::format("unknown key '{}'; {}", key, suggest(key, names)));
    }
  }
}

void TomlTable::allow_only(std::initializer_list<std::string_view> allowed) const {
  allow_only(std::span(allowed.begin(), allowed.size()));
}

bool TomlTable::has(std::string_view key) const {
  return layers_->with(key).table->contains(key);
}

std::vector<std::string> TomlTable::keys() const {
  std::vector<std::string> names;
  std::set<std::string_view> listed;
  for (std::size_t layer = layers_->top_first.size(); layer-- > 0;) {
    std::multimap<toml::source_position, std::string_view> placed;
    for (const auto& [key, value] : *layers_->top_first[layer].table) {
      placed.emplace(key.source().begin, key.str());
    }
    for (const auto& [position, name] : placed) {
      if (listed.insert(name).second) {
        names.emplace_back(name);
      }
    }
  }
  return names;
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

std::optional<TomlTable> TomlTable::table(std::string_view key) const {
  if (!has(key)) {
    return std::nullopt;
  }
  if (!(*layers_)[key].is_table()) {
    fail(key, fmt::format("'{0}' must be a table, such as [{0}]", key));
  }
  Layers inner;
  for (const auto& [file, outer] : layers_->top_first) {
    if (const toml::table* found = (*outer)[key].as_table()) {
      inner.top_first.push_back({file, found});
    }
  }
  return TomlTable(std::move(inner));
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
  std::vector<TomlTable> found;
  if (!has(key)) {
    return found;
  }
  const toml::array* list = (*layers_)[key].as_array();
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    fail(key, fmt::format("'{0}' must be a list of tables, such as [[{0}]]", key));
  }
  for (const toml::node& element : *list) {
    found.push_back(TomlTable(Layers{{{layers_->with(key).file, element.as_table()}}}));
  }
  return found;
}

const TomlTable& TomlTable::require(std::string_view key) const {
  if (!has(key)) {
    fail(key, fmt::format("'{}' is missing", key));
  }
  return *this;
}

std::string_view TomlTable::uppermost(std::initializer_list<std::string_view> keys) const {
  return *std::ranges::min_element(keys, {},
                                   [&](std::string_view key) { return &layers_->with(key); });
}

std::string TomlTable::where(std::string_view key) const {
  const auto& [file, table] = layers_->with(key);
  const toml::node* node = has(key) ? table->get(key) : table;
  return fmt::format("{}:{}", file->name, std::max(node->source().begin.line, 1U));
}

void TomlTable::fail(std::string_view key, std::string_view problem) const {
  throw Error("{}: {}", where(key), problem);
}

}  // namespace ghould
