#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "server/replication/scene.h"

namespace ghould {

// Some of a scene's items, added in any order and any number of times.
class Shortlist {
 public:
  void start(const Scene& scene) {
    items_ = scene.items();
    words_.assign(items_.size() / kBits + 1, 0);
  }
  void add(std::size_t index) { words_[index / kBits] |= std::uint64_t{1} << index % kBits; }

  // Once each, in order of id.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(items_[word * kBits + std::countr_zero(bits)]);
      }
    }
  }

 private:
  static constexpr std::size_t kBits = 64;

  std::span<const Scene::Item> items_;
  std::vector<std::uint64_t> words_;
};

}  // namespace ghould
