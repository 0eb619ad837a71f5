#include "server/ops/cores.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

#include <sched.h>

namespace ghould {
namespace {

constexpr double kAnyCores = CPU_SETSIZE;

// No limit is "max" in version 2, which reads as 0, and -1 in version 1.
double quota_in(const std::filesystem::path& group) {
  double quota = 0;
  double period = 0;
  std::ifstream(group / "cpu.max") >> quota >> period;
  std::ifstream(group / "cpu.cfs_quota_us") >> quota;
  std::ifstream(group / "cpu.cfs_period_us") >> period;
  return quota > 0 && period > 0 ? quota / period : kAnyCores;
}

// A group is bound by all those above it. A container may see its own group as the top one.
double least_quota(std::filesystem::path folder, const std::filesystem::path& group) {
  double least = quota_in(folder);
  for (const std::filesystem::path& step : group.relative_path()) {
    least = std::min(least, quota_in(folder /= step));
  }
  return least;
}

}  // namespace

int usable_cores(const std::filesystem::path& root) {
  cpu_set_t mask;
  double cores = sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask) : kAnyCores;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    if (controllers.empty()) {
      cores = std::min(cores, least_quota(root / "sys/fs/cgroup", group));
    } else if (("," + controllers + ",").find(",cpu,") != std::string::npos) {
      cores = std::min(cores, least_quota(root / "sys/fs/cgroup/cpu", group));
    }
  }
  return static_cast<int>(std::ceil(cores));
}

}  // namespace ghould
