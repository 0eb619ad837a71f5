#include "server/support/files.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <unistd.h>

#include "protocol/error.h"

namespace ghould {
namespace {

std::string last_system_error() {
  return std::generic_category().message(errno);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::uintmax_t max_bytes) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure) {
    throw Error("{}: cannot read it: {}", path.string(), failure.message());
  }
  if (size > max_bytes) {
    throw Error("{}: it has {} bytes, and the limit is {}", path.string(), size, max_bytes);
  }
  std::string content(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(content.data(), static_cast<std::streamsize>(size))) {
    throw Error("{}: cannot read it: {}", path.string(), last_system_error());
  }
  return content;
}

void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes) {
  std::error_code failure;
  const auto existing = std::filesystem::status(path, failure);
  if (exists(existing) && !is_regular_file(existing)) {
    throw Error("{}: cannot write it: it is not an ordinary file", path.string());
  }
  const std::filesystem::path draft = fmt::format("{}.{}.part", path.string(), getpid());
  std::ofstream file(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()),
             static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file || std::rename(draft.c_str(), path.c_str()) != 0) {
    const std::string cause = last_system_error();
    std::filesystem::remove(draft, failure);
    throw Error("{}: cannot write it: {}", path.string(), cause);
  }
}

}  // namespace ghould
