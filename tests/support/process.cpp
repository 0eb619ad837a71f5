#include "tests/support/process.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <sstream>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/error.h"

namespace ghould {
namespace {

constexpr int kCannotStart = 127;
constexpr int kEndedBySignal = 128;

std::vector<char*> null_terminated(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) {
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

void inherit_environment(std::vector<std::string>& environment) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view inherited = *entry;
    const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
    if (std::ranges::none_of(environment, [&](const auto& own) { return own.starts_with(name); })) {
      environment.emplace_back(inherited);
    }
  }
}

bool redirect(int stream, const char* path, int flags) {
  return dup2(open(path, flags | O_CLOEXEC), stream) == stream;
}

template <typename Done>
void poll_until(Process::Timeout timeout, Done done) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (!done() && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

std::optional<std::string> find_line(const std::string& output, std::string_view text) {
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    if (line.find(text) != std::string::npos) {
      return line;
    }
  }
  return std::nullopt;
}

}  // namespace

std::filesystem::path program_path(std::string_view name) {
  return std::filesystem::path(GHOULD_BINARY_DIR) / "bin" / name;
}

std::filesystem::path bundled_level_path(std::string_view name) {
  return fmt::format("{}/share/ghould/levels/{}.ghl", GHOULD_BINARY_DIR, name);
}

std::filesystem::path source_path(std::string_view name) {
  return std::filesystem::path(GHOULD_SOURCE_DIR) / name;
}

std::string address_to_join(const std::string& ready) {
  const std::size_t start = ready.find(' ', ready.find("--connect")) + 1;
  return ready.substr(start, ready.find('"', start) - start);
}

Process::Process(const std::filesystem::path& program, std::vector<std::string> arguments,
                 std::vector<std::string> environment) {
  arguments.insert(arguments.begin(), program.string());
  // A long bake would otherwise be kept in the user's own folder. The first of a name counts.
  environment.push_back("XDG_CACHE_HOME=" + files_.path().string());
  inherit_environment(environment);
  // The child of a threaded program may not allocate, so all is made ready here.
  const std::vector<char*> argv = null_terminated(arguments);
  const std::vector<char*> envp = null_terminated(environment);
  const std::filesystem::path out_path = files_.write("out", "");
  const std::filesystem::path err_path = files_.write("err", "");

  id_ = fork();
  if (id_ < 0) {
    throw std::system_error(errno, std::generic_category(), "fork");
  }
  if (id_ == 0) {
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
        redirect(STDOUT_FILENO, out_path.c_str(), O_WRONLY) &&
        redirect(STDERR_FILENO, err_path.c_str(), O_WRONLY)) {
      execvpe(argv.front(), argv.data(), envp.data());
    }
    _exit(kCannotStart);
  }
}

Process::~Process() {
  if (!has_ended()) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

bool Process::has_ended() {
  if (int status = 0; !exit_code_ && waitpid(id_, &status, WNOHANG) == id_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : kEndedBySignal + WTERMSIG(status);
  }
  return exit_code_.has_value();
}

std::optional<int> Process::wait(Timeout timeout) {
  poll_until(timeout, [&] { return has_ended(); });
  return exit_code_;
}

std::optional<std::string> Process::wait_for_line(std::string_view text, Timeout timeout) {
  std::optional<std::string> line;
  poll_until(timeout, [&] {
    const bool ended = has_ended();  // asked first, so that its last words are still read
    line = find_line(out(), text);
    line = line ? line : find_line(err(), text);
    return line || ended;
  });
  return line;
}

void Process::send_signal(int signal) {
  if (!has_ended()) {
    kill(id_, signal);
  }
}

ProcessResult run_process(const std::filesystem::path& program, std::vector<std::string> arguments,
                          std::vector<std::string> environment, Process::Timeout timeout) {
  Process process(program, std::move(arguments), std::move(environment));
  const auto exit_code = process.wait(timeout);
  if (!exit_code) {
    throw Error("{} did not end in time. It said: {}", program.string(), process.err());
  }
  return {*exit_code, process.out(), process.err()};
}

}  // namespace ghould
