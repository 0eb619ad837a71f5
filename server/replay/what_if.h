#pragma once

#include <optional>
#include <span>

#include "server/replay/story.h"

namespace ghould {

// What two runs of one turn did not have in common. At least one side is there.
struct Difference {
  // Whole sentences, safe to print.
  std::string words() const;

  std::optional<Happening> recorded;
  std::optional<Happening> instead;
};

// It compares outcomes only.
std::optional<Difference> first_difference(std::span<const Happening> recorded,
                                           std::span<const Happening> altered);

}  // namespace ghould
