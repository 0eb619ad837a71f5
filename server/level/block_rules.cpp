#include "server/level/block_rules.h"

#include <algorithm>
#include <utility>

#include "protocol/messages/in_quotes.h"
#include "server/level/blame.h"
#include "server/level/node_name.h"
#include "server/support/spelling.h"

namespace ghould {

Blocks blocks_named(std::string_view word) {
  // In the order of Blocks.
  static const std::vector<std::string> words{"both", "walking", "sight", "nothing"};
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) {
    throw Error("'blocks' cannot be {}; {}", in_quotes(word), suggest(word, words));
  }
  return static_cast<Blocks>(found - words.begin());
}

std::optional<Blocks> blocks_by_suffix(std::string_view name) {
  const std::string_view stem = NodeName(name).stem;
  for (const auto& [suffix, blocks] :
       {std::pair{"-glass", Blocks::walking}, std::pair{"-curtain", Blocks::sight},
        std::pair{"-nothing", Blocks::nothing}}) {
    if (stem.ends_with(suffix)) {
      return blocks;
    }
  }
  return std::nullopt;
}

BlockRules::BlockRules(const TomlTable& section) {
  for (const std::string& name : section.keys()) {
    const std::string word = *section.text(name);
    const std::string origin = section.where(name);
    rules_[name] = {blaming(origin, [&] { return blocks_named(word); }), origin};
  }
}

std::optional<Blocks> BlockRules::apply_to(std::string_view name) {
  std::optional<Blocks> blocks;
  // A rule for one copy overrides that for them all.
  for (const std::string_view key : {NodeName(name).stem, name}) {
    if (const auto found = rules_.find(key); found != rules_.end()) {
      found->second.applied = true;
      blocks = found->second.blocks;
    }
  }
  return blocks;
}

void BlockRules::check_all_applied() const {
  for (const auto& [name, rule] : rules_) {
    if (!rule.applied) {
      throw MarkerError("{}: the mesh has no node, object or group called {}", rule.origin,
                        in_quotes(name));
    }
  }
}

}  // namespace ghould
