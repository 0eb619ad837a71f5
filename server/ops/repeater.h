#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace ghould {

// A thread that runs `job` at once, and again `pause` after each run. Destroying it cuts the pause
// short, so make it the last member of whatever the job uses.
std::jthread repeat(std::chrono::milliseconds pause, std::function<void()> job);

}  // namespace ghould
