// libFuzzer's entry points. It leaves the options that start with two dashes to us.

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "protocol/error.h"
#include "protocol/random.h"
#include "server/support/files.h"
#include "server/support/spelling.h"
#include "tests/fuzz/target.h"

namespace ghould::fuzz {
namespace {

Target chosen_target;

std::optional<std::string> value_of(std::string_view option, std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(option)) {
      return std::string(argument.substr(option.size()));
    }
  }
  return std::nullopt;
}

Target make_target(const std::string& name) {
  const std::map<std::string, Target (*)()> makers{{"from_client", from_client_target},
                                                   {"from_server", from_server_target},
                                                   {"bake", bake_target},
                                                   {"mesh", mesh_target},
                                                   {"toml", toml_target},
                                                   {"session", session_target},
                                                   {"recording", recording_target}};
  if (!makers.contains(name)) {
    fmt::print(stderr, "Usage: ghould-fuzz --target={} [--seeds=FOLDER] [libFuzzer's arguments]\n",
               fmt::join(keys_of(makers), "|"));
    std::exit(2);
  }
  return makers.at(name)();
}

// A seed that is refused would leave its parser's depths unfuzzed, so its Error is let through.
void write_seeds(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  int count = 0;
  for (std::size_t index = 0; index < chosen_target.parsers.size(); ++index) {
    const Parser& parser = chosen_target.parsers[index];
    for (Buffer seed : parser.seeds) {
      parser.parse(seed);
      seed.insert(seed.begin(), static_cast<std::uint8_t>(index));
      write_file(folder / fmt::format("seed-{}", ++count), seed);
    }
  }
}

// Changing bytes seldom turns one well-formed number into another that is far from it.
std::string with_an_extreme_number(std::string text, Random& random) {
  constexpr std::array kExtremes{"0",     "1",          "2",          "-1",  "0.001", "1e-30",
                                 "0.5",   "10",         "100",        "255", "360",   "1000",
                                 "3600",  "65535",      "1e5",        "1e6", "1e30",  "-1e30",
                                 "1e300", "2147483647", "4294967296", "nan", "inf"};
  const std::size_t digit = text.find_first_of("0123456789", 1 + random.below(text.size()));
  if (digit != std::string::npos) {
    const std::size_t start = text.find_last_not_of("0123456789.-", digit) + 1;
    text.replace(start, text.find_first_not_of("0123456789.", digit) - start,
                 kExtremes[random.below(kExtremes.size())]);
  }
  return text;
}

}  // namespace

void require(bool holds, std::string_view promise) {
  if (!holds) {
    fmt::print(stderr, "Broken promise: {}\n", promise);
    std::abort();
  }
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose these names.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span arguments(*argv, *argc);
  spdlog::set_level(spdlog::level::off);
  chosen_target = make_target(value_of("--target=", arguments).value_or(""));
  if (const auto folder = value_of("--seeds=", arguments)) {
    write_seeds(*folder);
  }
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                    unsigned seed) {
  Random random(seed);
  if (!chosen_target.reads_text || size == 0 || random.below(2) == 0) {
    return LLVMFuzzerMutate(data, size, capacity);
  }
  return with_an_extreme_number(std::string(text_of({data, size})), random)
      .copy(reinterpret_cast<char*>(data), capacity);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size > 0) {
    try {
      // The copy is aligned as a packet or a file's content would be.
      chosen_target.parsers[data[0] % chosen_target.parsers.size()].parse(
          Buffer(data + 1, data + size));
    } catch (const Error& refusal) {
      require(*refusal.what() != '\0', "a refusal says why");
    }
  }
  return 0;
}

}  // extern "C"
// NOLINTEND(readability-identifier-naming)

}  // namespace ghould::fuzz
