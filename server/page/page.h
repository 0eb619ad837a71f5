#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/page/chronicle.h"

namespace ghould {

// What a page says that a replay cannot tell it.
struct PageCaption {
  struct Mark {
    Tick tick = 0;
    std::string words;
  };

  std::string recording;                   // its path
  std::vector<std::string> what_if;        // the arguments that changed the tuning
  std::optional<Mark> first_difference{};  // in the outcome
};

// The JSON that the page's script reads. It is ASCII and has no '<', so no name can end or hide
// the element that holds it.
std::string page_data(Chronicle& chronicle, const PageCaption& caption);

// A whole HTML document, which loads nothing else.
std::string page_around(std::string_view data);

}  // namespace ghould
