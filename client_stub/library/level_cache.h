#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

#include "protocol/nav/nav_mesh.h"

namespace ghould::client {

class LevelCache {
 public:
  // Whoever holds one is downloading the navmesh. If they let go of it, another may take over.
  struct Claim {};
  // With neither, someone else is downloading it: ask again later.
  struct Answer {
    std::shared_ptr<const NavMesh> nav;
    std::shared_ptr<const Claim> claim;
  };

  Answer find_or_claim(std::uint64_t nav_hash);
  void store(std::uint64_t nav_hash, std::shared_ptr<const NavMesh> nav);

 private:
  struct Entry {
    std::shared_ptr<const NavMesh> nav;
    std::weak_ptr<const Claim> claim;
  };

  std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
};

}  // namespace ghould::client
