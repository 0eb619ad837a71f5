#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>

namespace ghould {

// Keeps the recordings in a folder within a size. It deletes nothing unless it `rotates`, and then
// only files that are named as a server names them, oldest first.
class DiskBudget {
 public:
  DiskBudget(std::filesystem::path folder, std::uintmax_t most_bytes, bool rotates);

  // Such as "2027-01-02T13-45-10Z-match-7.ghr". A `copy` above 0 tells apart two that would clash.
  static std::filesystem::path name_for(std::chrono::system_clock::time_point start,
                                        std::uint64_t match, int copy);

  // Whether there is room for this much more, which then counts as used.
  bool spend(std::uintmax_t bytes);
  // The file is not deleted while `writer` lives.
  void protect(const std::filesystem::path& file, std::weak_ptr<void> writer);

 private:
  void survey();
  bool delete_oldest();

  std::filesystem::path folder_;
  std::uintmax_t most_bytes_;
  bool rotates_;
  std::uintmax_t used_ = 0;
  std::chrono::steady_clock::time_point next_survey_;
  // By name, and so oldest first. It is empty unless it rotates.
  std::map<std::filesystem::path, std::weak_ptr<void>> deletable_;
};

}  // namespace ghould
