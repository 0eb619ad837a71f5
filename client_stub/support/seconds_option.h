#pragma once

#include <cstdlib>
#include <string>

#include <CLI/CLI.hpp>

namespace ghould::client {

inline CLI::Option* add_seconds_option(CLI::App& app, double& seconds) {
  // CLI::PositiveNumber lets "nan" through, and its message spells out the largest double.
  return app.add_option("--seconds", seconds, "Leave after playing for this long")
      ->check([](const std::string& text) {
        return std::strtod(text.c_str(), nullptr) > 0 ? "" : text + " is not a positive number";
      });
}

}  // namespace ghould::client
