#include "server/support/spelling.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace ghould {
namespace {

// Levenshtein's distance, ignoring case.
std::size_t edits_between(std::string_view typed, std::string_view valid) {
  std::vector<std::size_t> row(valid.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const bool same =
          std::tolower(letter) == std::tolower(static_cast<unsigned char>(valid[column - 1]));
      const std::size_t edits =
          std::min({diagonal + (same ? 0 : 1), row[column] + 1, row[column - 1] + 1});
      diagonal = std::exchange(row[column], edits);
    }
  }
  return row.back();
}

}  // namespace

std::string suggest(std::string_view name, std::span<const std::string> valid_names) {
  constexpr std::size_t kLongestCompared = 64;
  constexpr std::size_t kMostListed = 20;
  if (valid_names.empty()) {
    return "there are none to choose from";
  }
  const auto edits = [typed = name.substr(0, kLongestCompared)](const std::string& valid) {
    return edits_between(typed, std::string_view(valid).substr(0, kLongestCompared));
  };
  const std::string& nearest = *std::ranges::min_element(valid_names, {}, edits);
  if (edits(nearest) <= (nearest.size() + 1) / 2 || valid_names.size() > kMostListed) {
    return fmt::format("did you mean '{}'?", nearest);
  }
  return fmt::format("the choices are {}", fmt::join(valid_names, ", "));
}

}  // namespace ghould
