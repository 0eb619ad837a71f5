#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>
#include <variant>

namespace ghould {

enum class LogLevel : std::uint8_t { debug, info, warn, error, off };
constexpr std::array<std::string_view, 5> kLogLevelNames{"debug", "info", "warn", "error", "off"};
enum class LogFormat : std::uint8_t { json, text };

struct LogField {
  std::string_view key;
  std::variant<std::string_view, std::int64_t, std::uint64_t, double, bool> value;
};

// Writes one line, from any thread, and never waits for the reader. `event` is a short fixed name
// for programs to match, and `message` a sentence for people. Any text may be a user's.
void log_event(LogLevel level, std::string_view event, std::string_view message,
               std::span<const LogField> fields);
inline void log_event(LogLevel level, std::string_view event, std::string_view message,
                      std::initializer_list<LogField> fields = {}) {
  log_event(level, event, message, std::span(fields));
}

// How many lines a slow or absent reader has cost.
std::uint64_t lost_log_lines();

// Sends events to stderr. A program makes one, before its threads; with none, nothing is printed.
class Logging {
 public:
  Logging(LogLevel least, LogFormat format);
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
  // Gives the reader a moment to take the last lines.
  ~Logging();
};

// Passes every event of the process to a function, for as long as it lasts, and one at a time.
class LogListener {
 public:
  // `fields` is a JSON object.
  using Hear = std::function<void(std::string_view level, std::string_view event,
                                  std::string_view message, std::string_view fields)>;

  explicit LogListener(Hear hear);
  LogListener(const LogListener&) = delete;
  LogListener& operator=(const LogListener&) = delete;
  ~LogListener();

 private:
  Hear hear_;
};

}  // namespace ghould
