#pragma once

#include <filesystem>

namespace ghould {

// How many cores this process can keep busy: those of its affinity mask, or its cgroup's CPU quota
// rounded up if that is less. /proc and /sys are looked for under `root`.
int usable_cores(const std::filesystem::path& root = "/");

}  // namespace ghould
