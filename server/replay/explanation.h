#pragma once

#include <string>

#include "server/replay/inquiry.h"

namespace ghould {

// Why the monster is doing what it is, with the same findings in both forms.
struct Explanation {
  explicit Explanation(const Inquiry& inquiry);

  std::string json;
  std::string words;
};

}  // namespace ghould
