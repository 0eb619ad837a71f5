#include "server/support/log.h"

#include <spdlog/spdlog.h>

namespace ghould {

void log_event(LogLevel level, std::string_view event, std::string_view message,
               std::initializer_list<LogField> /*fields*/) {
  spdlog::log(static_cast<spdlog::level::level_enum>(static_cast<int>(level) + 1), "{}: {}", event,
              message);
}

}  // namespace ghould
