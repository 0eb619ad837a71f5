#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ghould {

// The threads of a tick. They are not oneTBB's, which Embree caps at one for the whole process.
class Workers {
 public:
  using Job = std::function<void(std::size_t item, std::size_t worker)>;

  // The caller is worker 0, so this starts one thread fewer.
  explicit Workers(std::size_t count);
  ~Workers();

  std::size_t size() const { return threads_.size() + 1; }
  // Returns when `job` has run for every item, and throws what it threw. A worker that is slow to
  // wake holds nobody up. Only the caller works unless `is_worth_sharing`.
  void for_each(std::size_t items, bool is_worth_sharing, const Job& job);

 private:
  void serve(std::size_t worker);
  void work(const Job& job, std::size_t worker);

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable is_done_;
  const Job* job_ = nullptr;
  std::size_t items_ = 0;
  std::atomic<std::size_t> next_item_ = 0;
  std::size_t busy_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;
};

}  // namespace ghould
