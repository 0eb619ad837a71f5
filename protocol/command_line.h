#pragma once

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <limits>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "protocol/redaction.h"

namespace ghould {

// For Option::transform. Left to itself, CLI11 reads 010 as octal, and lets a number overflow.
inline CLI::Validator whole_number(std::int64_t low,
                                   std::int64_t high = std::numeric_limits<std::int64_t>::max()) {
  const std::string range = fmt::format("from {} to {}", low, high);
  const auto rewrite = [=](std::string& text) {
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), end, value);
    if (problem != std::errc() || stop != end || value < low || value > high) {
      return fmt::format("{} is not a whole number {}", text, range);
    }
    text = std::to_string(value);
    return std::string();
  };
  return {rewrite, range};
}

// For Option::check. CLI::Range lets "nan" through.
inline CLI::Validator number_from(double low, double high) {
  const auto check = [=](const std::string& text) {
    const double number = std::strtod(text.c_str(), nullptr);
    return number >= low && number <= high
               ? ""
               : fmt::format("{} is not from {} to {}", text, low, high);
  };
  return {check, ""};
}

// The `main` of every program: `describe` adds the options and callbacks to a CLI::App.
// Returns 0 for success, 1 for a failed check or unusable input, and 2 for a wrong call.
template <typename Describe>
int run_program(const char* name, int argc, char** argv, Describe describe) {
  try {
    CLI::App app("", name);
    app.set_version_flag("--version", GHOULD_VERSION);
    app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
      return without_secrets(CLI::FailureMessage::simple(failed, error));
    });
    describe(app);
    try {
      app.parse(argc, argv);
      return 0;
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, without_secrets(error.what()).c_str());
    return 1;
  }
}

}  // namespace ghould
