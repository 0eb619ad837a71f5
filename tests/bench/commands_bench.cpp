#include <array>
#include <sstream>
#include <thread>

#include <fmt/core.h>

#include "protocol/error.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timings.h"
#include "tests/bench/workloads.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

constexpr std::array kScales{1, 10, 100};
constexpr double kMostGrowth = 20;

// Later ones read what earlier ones wrote. {0} is the folder of the inputs, and {1} the scale.
constexpr std::array<std::pair<const char*, const char*>, 24> kCommands{{
    {"bake, rooms with doors", "bake {0}/rooms.toml -o {0}/rooms.ghl"},
    {"bake, hills as OBJ", "bake {0}/hills_obj.toml -o {0}/hills.ghl"},
    {"bake, hills as glTF", "bake {0}/hills_glb.toml -o {0}/hills.ghl"},
    {"path", "path {0}/rooms.ghl --from=2,0,2 --to={3},0,{3}"},
    {"check, rooms", "check {0}/rooms.ghl"},
    {"check --image, rooms", "check {0}/rooms.ghl --image {0}/rooms.svg"},
    {"check, hills", "check {0}/hills.ghl"},
    {"check --image, hills", "check {0}/hills.ghl --image {0}/hills.svg"},
    {"simulate --quiet, crowd", "simulate {0}/crowd.toml --quiet"},
    {"simulate, crowd", "simulate {0}/crowd.toml"},
    {"simulate --record, crowd", "simulate {0}/crowd.toml --quiet --record {0}/crowd.ghr"},
    {"replay, crowd", "replay {0}/crowd.ghr --quiet"},
    {"replay --html, crowd", "replay {0}/crowd.ghr --quiet --html {0}/crowd.html"},
    {"explain, crowd", "explain {0}/crowd.ghr --monster g --at 19"},
    {"simulate, long match", "simulate {0}/long.toml"},
    {"simulate --record, long", "simulate {0}/long.toml --quiet --record {0}/long.ghr"},
    {"replay --set, long", "replay {0}/long.ghr --quiet --set monsters.ghoul.sight.range=12"},
    {"replay --html, long", "replay {0}/long.ghr --quiet --html {0}/long.html"},
    {"explain, late", "explain {0}/long.ghr --monster g --at {2}"},
    {"simulate, noises", "simulate {0}/noises.toml --quiet"},
    {"simulate, headquarters", "simulate {0}/guards.toml --quiet"},
    {"simulate --sweep", "simulate {4} --rounds {1} --sweep monsters.ghoul.health=200,900"},
    {"keygen", "keygen -o {0}/key"},
    {"token", "token --key-file {0}/key --player p"},
}};

std::vector<std::string> arguments_of(const char* command, const TempDir& folder, int scale) {
  const int late = 35 * scale;
  const double far = 50 * std::sqrt(scale);
  const std::string escape = source_path("docs/examples/manor_escape.toml");
  std::vector<std::string> arguments;
  std::istringstream words(command);
  for (std::string word; words >> word;) {
    arguments.push_back(
        fmt::format(fmt::runtime(word), folder.path().string(), scale, late, far, escape));
  }
  return arguments;
}

double milliseconds_of(const std::vector<std::string>& arguments) {
  Timings timings;
  timings.time([&] {
    Process ghould(program_path("ghould"), arguments);
    // Its own waits look too seldom for this.
    while (!ghould.wait({})) {
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
    if (ghould.wait() != 0) {
      throw Error("ghould {} failed: {}", arguments.front(), ghould.err());
    }
  });
  return timings.mean();
}

}  // namespace

bool bench_commands(std::uint64_t seed) {
  const std::array<TempDir, kScales.size()> folders;
  for (std::size_t size = 0; size < kScales.size(); ++size) {
    write_workloads(folders[size], kScales[size], seed);
  }
  fmt::print("Commands: milliseconds for `ghould` on three inputs, each ten times the last\n");
  fmt::print("  {:<26}{:>7}{:>7}{:>8}{:>8}\n", "", "small", "large", "larger", "growth");
  bool is_met = true;
  for (const auto& [name, command] : kCommands) {
    std::array<double, kScales.size()> times{};
    for (std::size_t size = 0; size < kScales.size(); ++size) {
      times[size] = milliseconds_of(arguments_of(command, folders[size], kScales[size]));
    }
    const double growth = times[2] / times[1];
    fmt::print("  {:<26}{:7.0f}{:7.0f}{:8.0f}{:8.1f}\n", name, times[0], times[1], times[2],
               growth);
    std::fflush(stdout);
    is_met = is_met && growth <= kMostGrowth;
  }
  fmt::print("  the target is a growth of at most {}, from large to larger\n\n", kMostGrowth);
  return is_met;
}

}  // namespace ghould
