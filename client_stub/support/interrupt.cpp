#include "client_stub/support/interrupt.h"

#include <csignal>
#include <initializer_list>

namespace ghould::client {
namespace {

volatile std::sig_atomic_t signal_arrived = 0;

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM}) {
    std::signal(number, [](int) { signal_arrived = 1; });
  }
}

bool interrupted() {
  return signal_arrived != 0;
}

}  // namespace ghould::client
