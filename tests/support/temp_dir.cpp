#include "tests/support/temp_dir.h"

#include <cerrno>
#include <cstdlib>
#include <limits>
#include <system_error>

#include "server/support/files.h"

namespace ghould {

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "ghould-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), name);
  }
  path_ = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempDir::write(const std::filesystem::path& name,
                                     std::string_view content) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  write_file(file, {reinterpret_cast<const std::uint8_t*>(content.data()), content.size()});
  return file;
}

std::string TempDir::read(const std::filesystem::path& name) const {
  return read_file(path_ / name, std::numeric_limits<std::uintmax_t>::max());
}

}  // namespace ghould
