#pragma once

#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>

namespace ghould {

// The `main` of every program: `describe` adds the options and callbacks to a CLI::App.
// Returns 0 for success, 1 for a failed check or unusable input, and 2 for a wrong call.
template <typename Describe>
int run_program(const char* name, int argc, char** argv, Describe describe) {
  try {
    CLI::App app("", name);
    app.set_version_flag("--version", GHOULD_VERSION);
    describe(app);
    try {
      app.parse(argc, argv);
      return 0;
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, error.what());
    return 1;
  }
}

}  // namespace ghould
