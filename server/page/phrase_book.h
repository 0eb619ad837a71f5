#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "protocol/messages/plain_text.h"

namespace ghould {

// Gives each text a number, so that a page holds it once, as plain text.
class PhraseBook {
 public:
  static constexpr std::size_t kMostBytes = 4 << 20;

  // Once the book is full, a new text gets the number of an ellipsis.
  std::int32_t number_of(const std::string& text) {
    if (const auto known = numbers_.find(text); known != numbers_.end()) {
      return known->second;
    }
    if (bytes_ + text.size() > kMostBytes) {
      return 0;
    }
    bytes_ += text.size();
    phrases_.push_back(net::plain_text(text));
    return numbers_[text] = static_cast<std::int32_t>(phrases_.size() - 1);
  }

  const std::vector<std::string>& phrases() const { return phrases_; }

 private:
  std::vector<std::string> phrases_{"…"};
  std::unordered_map<std::string, std::int32_t> numbers_;
  std::size_t bytes_ = 0;
};

}  // namespace ghould
