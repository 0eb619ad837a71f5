#include "tests/bench/timed_horde.h"

#include "tests/bench/heap.h"
#include "tests/scenes/allocation_count.h"

namespace ghould {

TimedHorde::TimedHorde(const HordePlan& plan) : random_(plan.seed) {
  const double heap_before = heap_kilobytes();
  set_up.time([&] {
    run_ = std::make_unique<ScenarioRun>(horde(plan), [&](Match& match) { match_ = &match; });
  });
  for (int tick = 0; tick < 10 * kDefaultTickRate; ++tick) {
    warm_up.time([&] { step(); });
  }
  megabytes = (heap_kilobytes() - heap_before) / 1000;
}

void TimedHorde::run_round() {
  for (int tick = 0; tick < 12 * kDefaultTickRate; ++tick) {
    ticks.time([&] {
      const std::uint64_t before = allocation_count();
      step();
      allocations += allocation_count() - before;
    });
  }
}

void TimedHorde::step() {
  work_random_door(*match_, random_);
  run_->step();
}

}  // namespace ghould
