#pragma once

#include <deque>

namespace ghould::sample {

// Adds to each item's `age`, and drops those past `lifetime` and the oldest beyond `most`.
template <typename Item>
void grow_older(std::deque<Item>& items, float seconds, float lifetime, std::size_t most) {
  for (Item& item : items) {
    item.age += seconds;
  }
  while (!items.empty() && (items.front().age > lifetime || items.size() > most)) {
    items.pop_front();
  }
}

}  // namespace ghould::sample
