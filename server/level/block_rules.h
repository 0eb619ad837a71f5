#pragma once

#include <map>
#include <string>
#include <string_view>

#include "server/level/triangle_mesh.h"
#include "server/support/toml_table.h"

namespace ghould {

// "both", "walking", "sight" or "nothing". Throws Error.
Blocks blocks_named(std::string_view word);

// What a name that ends in "-glass", "-curtain" or "-nothing" says.
std::optional<Blocks> blocks_by_suffix(std::string_view name);

// The [blocks] section of a level file, which says what nodes block by their names.
class BlockRules {
 public:
  BlockRules() = default;
  // Throws Error, with the file and line.
  explicit BlockRules(const TomlTable& section);

  std::optional<Blocks> apply_to(std::string_view name);
  // Throws Error for a rule that applied to nothing.
  void check_all_applied() const;

 private:
  struct Rule {
    Blocks blocks = Blocks::both;
    std::string origin;
    bool applied = false;
  };

  std::map<std::string, Rule, std::less<>> rules_;
};

}  // namespace ghould
