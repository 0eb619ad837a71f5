#include "server/admission/key_file.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "protocol/crypto/entropy.h"
#include "protocol/crypto/key_ring.h"
#include "protocol/error.h"

namespace ghould {
namespace {

// Gives false, with errno set, and leaves no file of its own making.
bool write_new_keys(const std::filesystem::path& path, const net::KeyRing& ring) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (file < 0) {
    return false;
  }
  const bool is_written = dprintf(file, "%s", ring.text().c_str()) >= 0 && fsync(file) == 0;
  close(file);
  if (!is_written) {
    unlink(path.c_str());
  }
  return is_written;
}

[[noreturn]] void fail_to(const char* action, const std::filesystem::path& path, int cause) {
  throw Error("{}: cannot {} it: {}", path.string(), action,
              std::generic_category().message(cause));
}

}  // namespace

void create_key_file(const std::filesystem::path& path) {
  if (write_new_keys(path, net::KeyRing::generate())) {
    return;
  }
  if (errno == EEXIST) {
    throw Error("{}: it exists already; --rotate puts a new key in a key file", path.string());
  }
  fail_to("write", path, errno);
}

void rotate_key_file(const std::filesystem::path& path) {
  const net::KeyRing ring = net::KeyRing::read(path).rotated();
  if (!is_regular_file(path)) {
    throw Error("{}: cannot rotate it: it is not an ordinary file", path.string());
  }
  const std::filesystem::path target = canonical(path);  // so that a link to it stays one
  const std::string draft = fmt::format("{}.{:x}.part", target.string(), net::random_bits());
  struct stat old {};
  if (stat(target.c_str(), &old) != 0 || !write_new_keys(draft, ring) ||
      chown(draft.c_str(), old.st_uid, old.st_gid) != 0 ||
      chmod(draft.c_str(), old.st_mode & ACCESSPERMS) != 0 ||
      std::rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    fail_to("rotate", path, cause);
  }
}

}  // namespace ghould
