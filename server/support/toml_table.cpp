#include "server/support/toml_table.h"

#include <algorithm>
#include <map>
#include <set>

#include "protocol/error.h"
#include "server/support/files.h"
#include "server/support/spelling.h"
#include "server/support/toml_layers.h"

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

}  // namespace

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
