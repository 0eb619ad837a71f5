#include "server/ops/watcher.h"

#include <utility>

#include "server/ops/repeater.h"
#include "server/support/log.h"

namespace ghould {

Watcher::Watcher(Read read, Apply apply, std::chrono::milliseconds pause)
    : read_(std::move(read)),
      apply_(std::move(apply)),
      thread_(repeat(pause, [this] { look(); })) {}

void Watcher::look() {
  try {
    const std::string content = read_();
    if (std::exchange(content_, content) != content) {
      apply_(content);
    }
    complaint_.clear();
  } catch (const std::exception& error) {
    if (std::exchange(complaint_, error.what()) != error.what()) {
      log_event(LogLevel::error, "reload_failed",
                complaint_ + "; what was loaded before stays in use");
    }
  }
}

}  // namespace ghould
