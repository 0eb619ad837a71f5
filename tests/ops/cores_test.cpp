#include "server/ops/cores.h"

#include <sched.h>

#include "tests/ops/watched_server.h"

namespace ghould {
namespace {

int cores_with(const std::map<std::string, std::string>& files) {
  const TempDir root;
  for (const auto& [name, content] : files) {
    root.write(name == "groups" ? "proc/self/cgroup" : "sys/fs/cgroup/" + name, content);
  }
  return usable_cores(root.path());
}

TEST(Cores, TheLeastQuotaOfAnyEnclosingGroupCountsRoundedUp) {
  const int all = cores_with({});
  if (all == 1) {
    GTEST_SKIP() << "on one core, no quota can show";
  }
  EXPECT_EQ(cores_with({{"groups", "0::/\n"}, {"cpu.max", "max 100000\n"}}), all);
  EXPECT_EQ(cores_with({{"groups", "0::/\n"}, {"cpu.max", "20000 100000\n"}}), 1);
  EXPECT_EQ(cores_with({{"groups", "0::/\n"}, {"cpu.max", "150000 100000\n"}}), 2);
  EXPECT_EQ(cores_with({{"groups", "0::/a/b:c\n"},
                        {"a/cpu.max", "100000 100000\n"},
                        {"a/b:c/cpu.max", "max 100000\n"}}),
            1);
  for (const auto& [quota, cores] : {std::pair("-1\n", all), std::pair("50000\n", 1)}) {
    EXPECT_EQ(cores_with({{"groups", "3:cpuset:/\n2:cpu,cpuacct:/docker/unseen\n"},
                          {"cpu/cpu.cfs_quota_us", quota},
                          {"cpu/cpu.cfs_period_us", "100000\n"}}),
              cores);
  }
}

TEST(Cores, TheServerFollowsItsAffinityMaskUnlessTold) {
  // A child takes the mask of the thread that starts it.
  std::jthread([] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(WatchedServer().fields["threads"], 1);
    EXPECT_EQ(WatchedServer({"--threads", "3"}).fields["threads"], 3);
  }).join();
}

}  // namespace
}  // namespace ghould
