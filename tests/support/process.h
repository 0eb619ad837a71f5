#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "tests/support/temp_dir.h"

namespace ghould {

// One of this build's programs, such as "ghould".
std::filesystem::path program_path(std::string_view name);
// The bake of a bundled level, such as "manor". The target ghould_levels makes it.
std::filesystem::path bundled_level_path(std::string_view name);
// A file of the source tree, such as "navmeshes/manor.toml".
std::filesystem::path source_path(std::string_view name);

// From the line that a server logs when it is ready, in either format.
std::string address_to_join(const std::string& ready);

// A running program. Its output goes to files, so it never blocks on a reader.
// It is killed when this object, or the thread that made it, ends.
class Process {
 public:
  using Timeout = std::chrono::milliseconds;
  // Long enough for a heavily loaded machine. A wait that succeeds returns at once.
  static constexpr Timeout kPatience = std::chrono::seconds(60);

  // A `program` with no folder is looked for on PATH. Each of `environment` is "NAME=value".
  Process(const std::filesystem::path& program, std::vector<std::string> arguments,
          std::vector<std::string> environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  // All that it has printed so far.
  std::string out() const { return files_.read("out"); }
  std::string err() const { return files_.read("err"); }

  // The exit code, or 128 plus the signal that ended it. Nothing if it is still running.
  std::optional<int> wait(Timeout timeout = kPatience);
  // The first whole line of stdout, or else of stderr, that contains `text`. Nothing if the
  // program ends or the time runs out first.
  std::optional<std::string> wait_for_line(std::string_view text, Timeout timeout = kPatience);
  void send_signal(int signal);

 private:
  bool has_ended();

  TempDir files_;
  pid_t id_ = 0;
  std::optional<int> exit_code_;
};

struct ProcessResult {
  int exit_code = 0;
  std::string out;
  std::string err;
};

// Runs a program to its end. Throws if that takes longer than `timeout`.
ProcessResult run_process(const std::filesystem::path& program, std::vector<std::string> arguments,
                          std::vector<std::string> environment = {},
                          Process::Timeout timeout = Process::kPatience);

}  // namespace ghould
