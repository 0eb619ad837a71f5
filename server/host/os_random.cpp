#include "server/host/os_random.h"

#include <sys/random.h>

#include "protocol/error.h"

namespace ghould {

std::uint64_t os_random() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw Error("the system gives no random numbers");
  }
  return bits;
}

}  // namespace ghould
