#pragma once

#include <algorithm>

#include <toml++/toml.h>

#include "server/support/toml_table.h"

namespace ghould {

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

}  // namespace ghould
