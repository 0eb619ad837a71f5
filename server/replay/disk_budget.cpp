#include "server/replay/disk_budget.h"

#include <algorithm>
#include <utility>

#include <fmt/chrono.h>
#include <fnmatch.h>

namespace ghould {
namespace {

std::uintmax_t size_of(const std::filesystem::path& file) {
  std::error_code gone;
  const std::uintmax_t size = std::filesystem::file_size(file, gone);
  return gone ? 0 : size;
}

bool is_named_by_a_server(const std::filesystem::path& file) {
  return fnmatch("+([0-9-])T+([0-9-])Z-match-+([0-9])?(-+([0-9])).ghr", file.filename().c_str(),
                 FNM_EXTMATCH) == 0;
}

}  // namespace

DiskBudget::DiskBudget(std::filesystem::path folder, std::uintmax_t most_bytes, bool rotates)
    : folder_(std::move(folder)), most_bytes_(most_bytes), rotates_(rotates) {
  survey();
}

std::filesystem::path DiskBudget::name_for(std::chrono::system_clock::time_point start,
                                           std::uint64_t match, int copy) {
  return fmt::format("{:%Y-%m-%dT%H-%M-%S}Z-match-{}{}.ghr",
                     fmt::gmtime(std::chrono::system_clock::to_time_t(start)), match,
                     copy > 0 ? fmt::format("-{}", copy) : "");
}

bool DiskBudget::spend(std::uintmax_t bytes) {
  const auto fits = [&] { return used_ + bytes <= most_bytes_; };
  if (!fits() && std::chrono::steady_clock::now() >= next_survey_) {
    survey();  // someone may have made room
  }
  while (!fits() && bytes <= most_bytes_ && delete_oldest()) {
  }
  if (!fits()) {
    return false;
  }
  used_ += bytes;
  return true;
}

void DiskBudget::protect(const std::filesystem::path& file, std::weak_ptr<void> writer) {
  if (rotates_) {
    deletable_[file] = std::move(writer);
  }
}

void DiskBudget::survey() {
  constexpr int kRestForWork = 20;
  const auto started = std::chrono::steady_clock::now();
  used_ = 0;
  std::error_code unreadable;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(folder_, unreadable)) {
    used_ += file.extension() == ".ghr" ? size_of(file) : 0;
    if (rotates_ && is_named_by_a_server(file)) {
      deletable_.try_emplace(file);
    }
  }
  next_survey_ = started + (std::chrono::steady_clock::now() - started) * kRestForWork;
}

bool DiskBudget::delete_oldest() {
  const auto oldest =
      std::ranges::find_if(deletable_, [](const auto& file) { return file.second.expired(); });
  if (oldest == deletable_.end()) {
    return false;
  }
  const std::uintmax_t size = size_of(oldest->first);
  if (std::error_code refused; std::filesystem::remove(oldest->first, refused)) {
    used_ -= std::min(used_, size);
  }
  deletable_.erase(oldest);
  return true;
}

}  // namespace ghould
