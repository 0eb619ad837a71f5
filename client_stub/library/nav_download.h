#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "client_stub/library/level_cache.h"
#include "protocol/messages/server_messages.h"

namespace ghould::client {

// Gets the navmesh that a welcome names: from the cache if it can, and else from the server.
class NavDownload {
 public:
  NavDownload(const net::Welcome& welcome, std::shared_ptr<LevelCache> cache);

  // Looks in the cache. True, once, when it falls to this client to ask the server.
  bool should_request();
  // Throws Error for a chunk that was not asked for, or that completes a damaged navmesh.
  void add(std::span<const std::uint8_t> chunk);
  // Null until it is there.
  const std::shared_ptr<const NavMesh>& nav() const { return found_.nav; }

 private:
  std::uint64_t hash_;
  std::size_t size_;
  std::shared_ptr<LevelCache> cache_;
  LevelCache::Answer found_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace ghould::client
