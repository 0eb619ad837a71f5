#include <map>

#include "protocol/command_line.h"
#include "protocol/error.h"
#include "tests/bench/benchmarks.h"

namespace {

struct BenchOptions {
  std::vector<std::string> names;
  std::uint64_t seed = 1;
};

const std::map<std::string, bool (*)(std::uint64_t)>& benchmarks() {
  static const std::map<std::string, bool (*)(std::uint64_t)> all{
      {"bake", ghould::bench_bake},         {"bestiary", ghould::bench_bestiary},
      {"bots", ghould::bench_bots},         {"clients", ghould::bench_clients},
      {"commands", ghould::bench_commands}, {"horde", ghould::bench_horde},
      {"matches", ghould::bench_matches},   {"quality", ghould::bench_crowd_quality},
      {"ready", ghould::bench_ready},       {"routes", ghould::bench_routes},
      {"grounds", ghould::bench_grounds},   {"multitude", ghould::bench_multitude},
      {"monsters", ghould::bench_monsters}, {"view", ghould::bench_view}};
  return all;
}

void run(const BenchOptions& options) {
  int missed = 0;
  for (const auto& [name, benchmark] : benchmarks()) {
    if (options.names.empty() || std::ranges::count(options.names, name) > 0) {
      missed += benchmark(options.seed) ? 0 : 1;
      std::fflush(stdout);
    }
  }
  if (missed > 0) {
    throw ghould::Error("{} of the benchmarks missed a target", missed);
  }
}

}  // namespace

int main(int argc, char** argv) {
  BenchOptions options;
  return ghould::run_program("ghould-bench", argc, argv, [&](CLI::App& app) {
    app.description("Measures ghould beside its baselines.");
    app.add_option("NAME", options.names, "Run only these")->check(CLI::IsMember(benchmarks()));
    app.add_option("--seed", options.seed, "Picks the levels and what happens in them");
    app.callback([&] { run(options); });
  });
}
