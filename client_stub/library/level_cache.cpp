#include "client_stub/library/level_cache.h"

#include <utility>

#include "client_stub/library/client.h"

namespace ghould::client {

std::shared_ptr<LevelCache> make_level_cache() {
  return std::make_shared<LevelCache>();
}

LevelCache::Answer LevelCache::find_or_claim(std::uint64_t nav_hash) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[nav_hash];
  Answer answer{entry.nav};
  if (!entry.nav && entry.claim.expired()) {
    entry.claim = answer.claim = std::make_shared<Claim>();
  }
  return answer;
}

void LevelCache::store(std::uint64_t nav_hash, std::shared_ptr<const NavMesh> nav) {
  const std::scoped_lock lock(mutex_);
  entries_[nav_hash].nav = std::move(nav);
}

}  // namespace ghould::client
