#include "server/host/workers.h"

#include <utility>

namespace ghould {

Workers::Workers(std::size_t count) {
  for (std::size_t worker = 1; worker < count; ++worker) {
    threads_.emplace_back([this, worker] { serve(worker); });
  }
}

Workers::~Workers() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  has_work_.notify_all();
}

void Workers::for_each(std::size_t items, bool is_worth_sharing, const Job& job) {
  std::unique_lock lock(mutex_);
  items_ = items;
  next_item_ = 0;
  job_ = is_worth_sharing ? &job : nullptr;
  lock.unlock();
  for (std::size_t woken = 1; is_worth_sharing && woken < std::min(items, size()); ++woken) {
    has_work_.notify_one();
  }
  work(job, 0);

  lock.lock();
  job_ = nullptr;
  is_done_.wait(lock, [this] { return busy_ == 0; });
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }
}

void Workers::serve(std::size_t worker) {
  std::unique_lock lock(mutex_);
  while (true) {
    has_work_.wait(lock, [this] { return stopping_ || (job_ != nullptr && next_item_ < items_); });
    if (stopping_) {
      return;
    }
    const Job& job = *job_;
    ++busy_;
    lock.unlock();
    work(job, worker);
    lock.lock();
    if (--busy_ == 0) {
      is_done_.notify_one();
    }
  }
}

void Workers::work(const Job& job, std::size_t worker) {
  for (std::size_t item = next_item_++; item < items_; item = next_item_++) {
    try {
      job(item, worker);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
    }
  }
}

}  // namespace ghould
