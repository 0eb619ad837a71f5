#include "server/support/toml_table.h"

#include <algorithm>

#include <toml++/toml.h>

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "server/support/files.h"
#include "server/support/spelling.h"

namespace ghould {
namespace {

constexpr std::uintmax_t kMaxTomlBytes = 16 << 20;

// toml++ limits the nesting of arrays and inline tables, but recurses once for each part of a
// dotted key. A key cannot span lines, so this bounds them all.
void refuse_deep_keys(std::string_view text, std::string_view file_name) {
  constexpr int kMostDots = 1000;
  int line = 1;
  int dots = 0;
  for (const char letter : text) {
    line += letter == '\n' ? 1 : 0;
    dots = letter == '\n' || letter == '=' ? 0 : dots + (letter == '.' ? 1 : 0);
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

struct TomlTable::Node {
  struct File {
    std::string name;
    toml::table root;
  };

  TomlTable child(const toml::table& inner) const {
    return TomlTable(std::make_shared<Node>(Node{file, &inner}));
  }

  std::shared_ptr<const File> file;
  const toml::table* table = nullptr;
};

TomlTable TomlTable::read(const std::filesystem::path& path) {
  return parse(read_file(path, kMaxTomlBytes), path.string());
}

TomlTable TomlTable::parse(std::string_view text, std::string_view file_name) {
  refuse_deep_keys(text, file_name);
  try {
    auto file = std::make_shared<Node::File>(Node::File{std::string(file_name), toml::parse(text)});
    return TomlTable(std::make_shared<Node>(Node{file, &file->root}));
  } catch (const toml::parse_error& error) {
    throw Error("{}:{}: {}", file_name, error.source().begin.line, error.description());
  }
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
  return node_->table->contains(key);
}

std::vector<std::string> TomlTable::keys() const {
  std::vector<std::pair<toml::source_position, std::string>> placed;
  for (const auto& [key, value] : *node_->table) {
    placed.emplace_back(key.source().begin, key.str());
  }
  std::sort(placed.begin(), placed.end(),
            [](const auto& one, const auto& other) { return one.first < other.first; });
  std::vector<std::string> names;
  names.reserve(placed.size());
  for (auto& [position, name] : placed) {
    names.push_back(std::move(name));
  }
  return names;
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
  const auto value = (*node_->table)[key].value_exact<bool>();
  if (!value && has(key)) {
    fail(key, fmt::format("'{}' must be true or false", key));
  }
  return value;
}

std::optional<double> TomlTable::number(std::string_view key, double low, double high) const {
  if (!has(key)) {
    return std::nullopt;
  }
  const auto value = number_in(*node_->table->get(key));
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
  auto value = (*node_->table)[key].value_exact<std::int64_t>();
  if (const auto real = (*node_->table)[key].value_exact<double>();
      real && std::abs(*real) <= kLargestExact && *real == std::floor(*real)) {
    value = static_cast<std::int64_t>(*real);
  }
  if (!value || *value < low || *value > high) {
    fail(key, fmt::format("'{}' must be a whole number from {} to {}", key, low, high));
  }
  return value;
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
  auto value = (*node_->table)[key].value_exact<std::string>();
  if (!value && has(key)) {
    fail(key, fmt::format("'{}' must be text in quotes", key));
  }
  return value;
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
  const toml::array* list = (*node_->table)[key].as_array();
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
  if (!name) {
    return std::nullopt;
  }
  // Files written on Windows move to Linux servers.
  std::ranges::replace(*name, '\\', '/');
  return std::filesystem::path(node_->file->name).parent_path() / *name;
}

std::optional<TomlTable> TomlTable::table(std::string_view key) const {
  if (!has(key)) {
    return std::nullopt;
  }
  const toml::table* inner = (*node_->table)[key].as_table();
  if (inner == nullptr) {
    fail(key, fmt::format("'{0}' must be a table, such as [{0}]", key));
  }
  return node_->child(*inner);
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
  std::vector<TomlTable> found;
  if (!has(key)) {
    return found;
  }
  const toml::array* list = (*node_->table)[key].as_array();
  if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
    fail(key, fmt::format("'{0}' must be a list of tables, such as [[{0}]]", key));
  }
  for (const toml::node& element : *list) {
    found.push_back(node_->child(*element.as_table()));
  }
  return found;
}

const TomlTable& TomlTable::require(std::string_view key) const {
  if (!has(key)) {
    fail(key, fmt::format("'{}' is missing", key));
  }
  return *this;
}

std::string TomlTable::where(std::string_view key) const {
  const toml::node* node = has(key) ? node_->table->get(key) : node_->table;
  return fmt::format("{}:{}", node_->file->name, std::max(node->source().begin.line, 1U));
}

void TomlTable::fail(std::string_view key, std::string_view problem) const {
  throw Error("{}: {}", where(key), problem);
}

}  // namespace ghould
