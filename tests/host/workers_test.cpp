#include "server/host/workers.h"

#include <latch>
#include <stdexcept>

#include <gmock/gmock.h>

namespace ghould {
namespace {

TEST(Workers, RunEachItemOnceInEveryRound) {
  Workers workers(4);
  std::vector<int> runs(50);
  for (int round = 0; round < 2000; ++round) {
    workers.for_each(runs.size(), round % 3 != 0,
                     [&](std::size_t item, std::size_t /*worker*/) { ++runs[item]; });
  }
  EXPECT_THAT(runs, testing::Each(2000));
}

TEST(Workers, AllTakePartAndAnExceptionReachesTheCaller) {
  Workers workers(4);
  std::latch together(4);
  const auto job = [&](std::size_t /*item*/, std::size_t worker) {
    together.arrive_and_wait();
    if (worker == 3) {
      throw std::range_error("from a worker");
    }
  };
  EXPECT_THROW(workers.for_each(4, true, job), std::range_error);
}

}  // namespace
}  // namespace ghould
