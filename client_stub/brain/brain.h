#pragma once

#include <cstdint>
#include <variant>

#include "client_stub/brain/escaper.h"
#include "client_stub/brain/fighter.h"
#include "client_stub/brain/sneak.h"

namespace ghould::brain {

enum class Style : std::uint8_t { roam, sneak, fight };

// For number `index`, from 0, of a mixed team.
Style style_in_turn(std::uint64_t index);

// How a bot plays: in its style, unless the mode is `escape`. The same seed and knowledge always
// give the same inputs.
class Brain {
 public:
  Brain(Style style, Mercy mercy, Random random);

  // The input for this tick.
  Input decide(PathFinder& paths, const Knowledge& known);

 private:
  std::variant<Roamer, Sneak, Fighter> tactics_;
  Escaper escaper_;
};

}  // namespace ghould::brain
