#include "server/ops/repeater.h"

#include <condition_variable>
#include <mutex>

namespace ghould {

std::jthread repeat(std::chrono::milliseconds pause, std::function<void()> job) {
  return std::jthread([pause, job = std::move(job)](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    do {
      job();
    } while (!alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }));
  });
}

}  // namespace ghould
