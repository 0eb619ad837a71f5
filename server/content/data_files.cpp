#include "server/content/data_files.h"

#include <filesystem>

#include <fmt/format.h>

#include "protocol/messages/in_quotes.h"
#include "server/support/spelling.h"

namespace ghould {

void DataFiles::add(std::span<const DataText> more) {
  for (const DataText& text : more) {
    const TomlTable file = TomlTable::parse(text.text, text.name);
    if (text.kind == DataText::Kind::overrides) {
      override_with(file);
      continue;
    }
    texts.push_back(text);
    if (text.kind == DataText::Kind::rules) {
      rules = file.over(rules);
    } else {
      monsters.insert_or_assign(std::filesystem::path(text.name).stem(), file);
    }
  }
}

void DataFiles::override_with(const TomlTable& file) {
  texts.push_back({DataText::Kind::overrides, file.file_name(), file.file_text()});
  if (const auto changes = file.table("rules")) {
    rules = changes->over(rules);
  }
  const auto types = file.table("monsters");
  for (const std::string& name : types ? types->keys() : std::vector<std::string>{}) {
    const TomlTable changes = *types->table(name);
    if (const auto known = monsters.find(name); known != monsters.end()) {
      known->second = changes.over(known->second);
    } else if (changes.has("extends") || changes.has("first_state")) {
      monsters.emplace(name, changes);
    } else {
      types->fail(name, fmt::format("there is no monster type '{}' to change; {}", name,
                                    suggest(name, keys_of(monsters))));
    }
  }
}

std::vector<DataText> choice_of_mode(const std::string& name) {
  if (name.empty()) {
    return {};
  }
  return {{DataText::Kind::overrides, "--mode", fmt::format("rules.mode = {}", in_quotes(name))}};
}

TomlTable parse_setting(const std::string& setting, std::string_view option) {
  TomlTable table = TomlTable::parse(setting, option);
  table.allow_only({"monsters", "rules"});
  return table;
}

}  // namespace ghould
