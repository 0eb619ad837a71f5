#pragma once

#include <cstdint>
#include <variant>

#include "client_stub/brain/fighter.h"
#include "client_stub/brain/sneak.h"

namespace ghould::brain {

enum class Style : std::uint8_t { roam, sneak, fight };

// How a bot plays. The same seed and knowledge always give the same inputs.
class Brain {
 public:
  Brain(Style style, Mercy mercy, Random random);

  // The input for this tick.
  Input decide(PathFinder& paths, const Knowledge& known);

 private:
  std::variant<Roamer, Sneak, Fighter> tactics_;
};

}  // namespace ghould::brain
