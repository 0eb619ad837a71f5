#include "server/support/log.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <mutex>
#include <vector>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>
#include <spdlog/async.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/sinks/base_sink.h>
#include <unistd.h>

#include "protocol/messages/plain_text.h"

namespace ghould {
namespace {

constexpr std::size_t kMostWaitingLines = 8192;
constexpr std::chrono::milliseconds kLastLinesWait{500};

// spdlog's own sink would hold stdio's lock while the reader stalls, and hides failed writes.
class StderrSink : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
 public:
  std::atomic<std::uint64_t> failures = 0;
  std::promise<void> flushed;

 private:
  void sink_it_(const spdlog::details::log_msg& line) override {
    for (std::string_view rest(line.payload.data(), line.payload.size()); !rest.empty();) {
      const ssize_t written = write(STDERR_FILENO, rest.data(), rest.size());
      if (written < 0) {
        ++failures;
        return;
      }
      rest.remove_prefix(written);
    }
  }
  void flush_() override { flushed.set_value(); }
};

struct LogWriter {
  LogLevel least;
  LogFormat format;
  std::shared_ptr<StderrSink> sink = std::make_shared<StderrSink>();
  std::shared_ptr<spdlog::details::thread_pool> queue =
      std::make_shared<spdlog::details::thread_pool>(kMostWaitingLines, 1);
  std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::async_logger>(
      "", sink, queue, spdlog::async_overflow_policy::overrun_oldest);
};

// Never freed: that would join a thread which a stalled reader can hold for ever.
LogWriter* log_writer = nullptr;

struct Listeners {
  std::mutex mutex;
  std::vector<const LogListener::Hear*> all;
};

// Never freed, since a game's server may itself be static.
Listeners& listeners() {
  static auto* const listeners = new Listeners;
  return *listeners;
}

std::string utc_now() {
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(now)),
                     now.time_since_epoch().count() % 1000);
}

nlohmann::ordered_json json_of(std::span<const LogField> fields) {
  auto object = nlohmann::ordered_json::object();
  for (const auto& [key, value] : fields) {
    auto& entry = object[std::string(key)];
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      entry = net::plain_text(*text);
    } else {
      std::visit([&entry](auto plain) { entry = plain; }, value);
    }
  }
  return object;
}

void tell_listeners(std::string_view level, std::string_view event, std::string_view message,
                    std::span<const LogField> fields) {
  const std::scoped_lock lock(listeners().mutex);
  for (const LogListener::Hear* hear : listeners().all) {
    (*hear)(level, event, net::plain_text(message), json_of(fields).dump());
  }
}

}  // namespace

void log_event(LogLevel level, std::string_view event, std::string_view message,
               std::span<const LogField> fields) {
  const std::string_view level_name = kLogLevelNames.at(static_cast<std::size_t>(level));
  tell_listeners(level_name, event, message, fields);
  if (log_writer == nullptr || level < log_writer->least) {
    return;
  }
  const std::string line =
      log_writer->format == LogFormat::text
          ? fmt::format("{} {}: {}", utc_now(), level_name, net::plain_text(message))
          : nlohmann::ordered_json{{"time", utc_now()},
                                   {"level", level_name},
                                   {"event", event},
                                   {"message", net::plain_text(message)},
                                   {"fields", json_of(fields)}}
                .dump();
  log_writer->logger->info(line + '\n');
}

std::uint64_t lost_log_lines() {
  return log_writer == nullptr ? 0
                               : log_writer->queue->overrun_counter() + log_writer->sink->failures;
}

Logging::Logging(LogLevel least, LogFormat format) {
  std::signal(SIGPIPE, SIG_IGN);
  log_writer = new LogWriter{least, format};
}

Logging::~Logging() {
  const std::future<void> flushed = log_writer->sink->flushed.get_future();
  log_writer->logger->flush();
  flushed.wait_for(kLastLinesWait);
}

LogListener::LogListener(Hear hear) : hear_(std::move(hear)) {
  const std::scoped_lock lock(listeners().mutex);
  listeners().all.push_back(&hear_);
}

LogListener::~LogListener() {
  const std::scoped_lock lock(listeners().mutex);
  std::erase(listeners().all, &hear_);
}

}  // namespace ghould
