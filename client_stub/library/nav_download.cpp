#include "client_stub/library/nav_download.h"

#include <utility>

#include "protocol/error.h"

namespace ghould::client {

NavDownload::NavDownload(const net::Welcome& welcome, std::shared_ptr<LevelCache> cache)
    : hash_(welcome.nav_hash),
      size_(welcome.nav_size),
      cache_(cache ? std::move(cache) : std::make_shared<LevelCache>()) {}

bool NavDownload::should_request() {
  if (found_.nav || found_.claim) {
    return false;
  }
  found_ = cache_->find_or_claim(hash_);
  return found_.claim != nullptr;
}

void NavDownload::add(std::span<const std::uint8_t> chunk) {
  if (!found_.claim || chunk.size() > size_ - bytes_.size()) {
    throw Error("more of the navmesh came than was asked for");
  }
  bytes_.insert(bytes_.end(), chunk.begin(), chunk.end());
  if (bytes_.size() < size_) {
    return;
  }
  if (net::nav_hash(bytes_) != hash_) {
    throw Error("the navmesh does not match its hash");
  }
  auto nav = std::make_shared<const NavMesh>(std::exchange(bytes_, {}));
  cache_->store(hash_, nav);
  found_ = {std::move(nav)};
}

}  // namespace ghould::client
