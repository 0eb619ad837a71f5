#include <array>
#include <sstream>
#include <thread>

#include <fmt/format.h>

#include "protocol/error.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timings.h"
#include "tests/bench/workloads.h"
#include "tests/support/process.h"

namespace ghould {
namespace {

constexpr std::array kScales{1, 10, 100};
constexpr double kMostGrowth = 20;

// Later ones read what earlier ones wrote.
constexpr std::array<std::pair<const char*, const char*>, 24> kCommands{{
    {"bake, rooms with doors", "bake {in}/rooms.toml -o {in}/rooms.ghl"},
    {"bake, hills as OBJ", "bake {in}/hills_obj.toml -o {in}/hills.ghl"},
    {"bake, hills as glTF", "bake {in}/hills_glb.toml -o {in}/hills.ghl"},
    {"path", "path {in}/rooms.ghl --from=2,0,2 --to={far},0,{far}"},
    {"check, rooms", "check {in}/rooms.ghl"},
    {"check --image, rooms", "check {in}/rooms.ghl --image {in}/rooms.svg"},
    {"check, hills", "check {in}/hills.ghl"},
    {"check --image, hills", "check {in}/hills.ghl --image {in}/hills.svg"},
    {"simulate --quiet, crowd", "simulate {in}/crowd.toml --quiet"},
    {"simulate, crowd", "simulate {in}/crowd.toml"},
    {"simulate --record, crowd", "simulate {in}/crowd.toml --quiet --record {in}/crowd.ghr"},
    {"replay, crowd", "replay {in}/crowd.ghr --quiet"},
    {"replay --html, crowd", "replay {in}/crowd.ghr --quiet --html {in}/crowd.html"},
    {"explain, crowd", "explain {in}/crowd.ghr --monster g --at 19"},
    {"simulate, long match", "simulate {in}/long.toml"},
    {"simulate --record, long", "simulate {in}/long.toml --quiet --record {in}/long.ghr"},
    {"replay --set, long", "replay {in}/long.ghr --quiet --set monsters.ghoul.sight.range=12"},
    {"replay --html, long", "replay {in}/long.ghr --quiet --html {in}/long.html"},
    {"explain, late", "explain {in}/long.ghr --monster g --at {late}"},
    {"simulate, noises", "simulate {in}/noises.toml --quiet"},
    {"simulate, headquarters", "simulate {in}/guards.toml --quiet"},
    {"simulate --sweep",
     "simulate {escape} --rounds {scale} --sweep monsters.ghoul.health=200,900"},
    {"keygen", "keygen -o {in}/key"},
    {"token", "token --key-file {in}/key --player p"},
}};

std::vector<std::string> arguments_of(const char* command, const TempDir& folder, int scale) {
  const std::string inputs = folder.path();
  const int late = 35 * scale;
  const double far = 50 * std::sqrt(scale);
  const std::string escape = source_path("docs/examples/manor_escape.toml");
  std::vector<std::string> arguments;
  std::istringstream words(command);
  for (std::string word; words >> word;) {
    arguments.push_back(fmt::format(fmt::runtime(word), fmt::arg("in", inputs),
                                    fmt::arg("scale", scale), fmt::arg("late", late),
                                    fmt::arg("far", far), fmt::arg("escape", escape)));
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
    // A check that finds problems has done its job too.
    if (ghould.wait() != 0 && ghould.err().find("failed the check") == std::string::npos) {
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
