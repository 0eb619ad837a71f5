#include "client_stub/bots/progress_line.h"

#include <cstdio>
#include <string>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

namespace ghould::bots {
namespace {

constexpr const char* kClearLine = "\r\033[K";

}  // namespace

ProgressLine::ProgressLine(net::Time now)
    : is_terminal_(isatty(STDERR_FILENO) != 0), started_(now), shown_(now) {}

ProgressLine::~ProgressLine() {
  if (is_terminal_) {
    std::fputs(kClearLine, stderr);
  }
}

void ProgressLine::show(const Swarm& swarm, net::Time now) {
  if (now - shown_ < std::chrono::seconds(is_terminal_ ? 1 : 5)) {
    return;
  }
  shown_ = now;
  const Report& report = swarm.report();
  const Intake lately = report.intake - std::exchange(intake_shown_, report.intake);
  // Short enough for 80 columns, since a line that wraps cannot be rewritten.
  const std::string line =
      fmt::format("{:.0f} s: {} playing, {} joining, {} refused, {} dropped, {:.1f} snapshots/s",
                  net::seconds_in(now - started_), swarm.count(client::Status::playing),
                  swarm.count(client::Status::connecting), report.refused, report.dropped,
                  lately.snapshots_per_second());
  std::fputs((is_terminal_ ? kClearLine + line : line + '\n').c_str(), stderr);
}

}  // namespace ghould::bots
