#pragma once

#include <tbb/parallel_for.h>

namespace ghould {

// The fewest that are worth another core's while.
constexpr int kRowsInARun = 16;
constexpr int kSpansInARun = 8192;

// Calls work(first, end) on any cores, for runs that cover 0 up to `count`. None is split into
// runs of fewer than `least`.
template <typename Work>
void in_parallel_runs(int count, int least, Work work) {
  tbb::parallel_for(tbb::blocked_range(0, count, std::size_t{2} * least),
                    [&](const tbb::blocked_range<int>& run) { work(run.begin(), run.end()); });
}

// The same with work(item).
template <typename Work>
void in_parallel(int count, int least, Work work) {
  in_parallel_runs(count, least, [&](int first, int end) {
    for (int item = first; item < end; ++item) {
      work(item);
    }
  });
}

}  // namespace ghould
