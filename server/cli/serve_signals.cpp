#include "server/cli/serve_signals.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace ghould {
namespace {

std::atomic<Host*> signalled_host = nullptr;
std::atomic<bool> has_had_sigterm = false;

void on_stop_signals(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGTERM, handler);
}

}  // namespace

void exit_on_signals() {
  on_stop_signals([](int /*signal*/) { std::_Exit(0); });
}

HostSignals::HostSignals(Host& host) {
  signalled_host = &host;
  on_stop_signals([](int signal) {
    if (signal == SIGTERM && !has_had_sigterm.exchange(true)) {
      signalled_host.load()->drain();
    } else {
      signalled_host.load()->stop();
    }
  });
}

HostSignals::~HostSignals() {
  on_stop_signals(SIG_IGN);
}

}  // namespace ghould
