#include "server/level/bake_cache.h"

#include <cstdlib>
#include <map>

#include "protocol/error.h"
#include "server/level/hasher.h"
#include "server/support/files.h"

namespace ghould {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kEntryPrefix = "ghould-navmesh-";

fs::path entry_name(std::uint64_t key) {
  return fmt::format("{}{:016x}", kEntryPrefix, key);
}

// What an entry starts with. It covers the key, so that no entry can pass for another.
std::string seal_of(std::uint64_t key, std::span<const std::uint8_t> nav_mesh) {
  Hasher hasher{key};
  hasher.mix(nav_mesh);
  return fmt::format("{:016x}", hasher.hash);
}

// The prefix spares the user's own files, and covers drafts that a killed program left.
void remove_oldest_entries(const fs::path& folder, std::uintmax_t most_bytes) {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().filename().string().starts_with(kEntryPrefix)) {
      newest_first.emplace(entry.last_write_time(), entry.path());
    }
  }
  std::uintmax_t total = 0;
  for (const auto& [used, path] : newest_first) {
    if ((total += file_size(path)) > most_bytes) {
      remove(path);
    }
  }
}

fs::path path_in_variable(const char* name) {
  const char* value = secure_getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::optional<BakeCache> BakeCache::of_user() {
  if (const fs::path chosen = path_in_variable("GHOULD_BAKE_CACHE"); !chosen.empty()) {
    return chosen == "off" ? std::nullopt : std::optional(BakeCache{chosen});
  }
  for (const fs::path& caches :
       {path_in_variable("XDG_CACHE_HOME"), path_in_variable("HOME") / ".cache"}) {
    if (caches.is_absolute()) {
      return BakeCache{caches / "ghould"};
    }
  }
  return std::nullopt;
}

std::optional<std::vector<std::uint8_t>> BakeCache::find(std::uint64_t key) const {
  const fs::path path = folder / entry_name(key);
  try {
    const std::string entry = read_file(path, most_bytes);
    const std::size_t seal_size = std::min(seal_of(key, {}).size(), entry.size());
    std::vector<std::uint8_t> nav_mesh(entry.data() + seal_size, entry.data() + entry.size());
    if (!entry.starts_with(seal_of(key, nav_mesh))) {
      return std::nullopt;
    }
    std::error_code read_only;
    last_write_time(path, fs::file_time_type::clock::now(), read_only);
    return nav_mesh;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void BakeCache::keep(std::uint64_t key, std::span<const std::uint8_t> nav_mesh) const {
  const std::string seal = seal_of(key, nav_mesh);
  std::vector<std::uint8_t> entry(seal.begin(), seal.end());
  entry.insert(entry.end(), nav_mesh.begin(), nav_mesh.end());
  if (entry.size() > most_bytes) {
    return;
  }
  try {
    create_directories(folder);
    write_file(folder / entry_name(key), entry);
    remove_oldest_entries(folder, most_bytes);
  } catch (const std::runtime_error&) {
    // The next bake is as slow as this one was, and no worse.
  }
}

}  // namespace ghould
