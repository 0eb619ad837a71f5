#include "server/cli/service.h"

#include <utility>

#include "server/cli/live_tuning.h"
#include "server/cli/serve_setup.h"
#include "server/support/files.h"

namespace ghould {
namespace {

std::unique_ptr<Watcher> watch_keys(const std::filesystem::path& file, net::KeyRing keys,
                                    Host& host) {
  const auto read = [file] { return read_file(file, net::KeyRing::kMostBytes); };
  const auto apply = [file, in_use = std::move(keys), &host](const std::string& text) mutable {
    const auto latest = net::KeyRing::parse(text, file.string());
    if (std::exchange(in_use, latest) != latest) {
      host.replace_keys(latest);
      log_event(LogLevel::info, "keys_reloaded", "now using the keys in " + file.string(),
                {{"keys", latest.keys().size()}});
    }
  };
  return std::make_unique<Watcher>(read, apply);
}

}  // namespace

Service::Service(const ServeOptions& options, Port port, HostSettings settings,
                 Surroundings surroundings, const std::function<void(HostSettings&)>& once_loaded) {
  if (!options.record.empty()) {
    surroundings.recordings =
        &recordings_.emplace(options.record, options.record_budget_mb * std::uintmax_t{1'000'000},
                             options.record_rotate);
  }
  stages_ = load_stages(options);
  if (once_loaded) {
    once_loaded(settings);
  }
  host_.emplace(std::move(port), stages_, settings, std::move(surroundings));
  if (settings.keys) {
    key_watcher_ = watch_keys(options.key_file, *settings.keys, *host_);
  }
  tuner_ = watch_monsters(options, stages_, *host_);
}

}  // namespace ghould
