#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

namespace ghould {

enum class LogLevel : std::uint8_t { debug, info, warn, error };

struct LogField {
  std::string_view key;
  std::variant<std::string_view, std::int64_t, std::uint64_t, double, bool> value;
};

// Writes one line, from any thread, and never waits for the reader. `event` is a short fixed name
// for programs to match, and `message` a sentence for people. Any text may be a user's.
void log_event(LogLevel level, std::string_view event, std::string_view message,
               std::initializer_list<LogField> fields = {});

}  // namespace ghould
