#include "server/cli/live_tuning.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/cli/monsters_option.h"
#include "server/content/load_stage.h"
#include "server/support/log.h"

namespace ghould {
namespace {

bool has_live_data(const std::shared_ptr<const Stage>& stage) {
  const auto& source = stage->level().source;
  return source && !names_bake_file(*source);
}

class Tuner {
 public:
  Tuner(const ServeOptions& options, Stages stages, Host& host)
      : monsters_(options.monsters), mode_(options.mode), stages_(std::move(stages)), host_(host) {
    for (const auto& stage : stages_) {
      in_use_.emplace_back(stage, &stage->rules());
    }
  }

  // Gives all their text, so that the watcher can tell a change.
  std::string read() {
    const std::vector<DataText> shared = monster_files_in(monsters_);
    std::string everything;
    read_.assign(stages_.size(), shared);
    for (std::size_t level = 0; level < stages_.size(); ++level) {
      const Level& own = stages_[level]->level();
      const auto add = [&](const std::vector<DataText>& texts) {
        read_[level].insert(read_[level].end(), texts.begin(), texts.end());
      };
      if (has_live_data(stages_[level])) {
        add(read_level_data(*own.source));
        add(choice_of_mode(mode_));
      } else {
        add(own.data);
      }
      for (const DataText& file : read_[level]) {
        everything += fmt::format("{} {} {}\n{}", level, file.name, file.text.size(), file.text);
      }
    }
    return everything;
  }

  // For every level, or for none.
  void apply() {
    Tunings next = in_use_;
    for (std::size_t level = 0; level < stages_.size(); ++level) {
      DataFiles data = bundled_data();
      data.add(read_[level]);
      if (data.texts != in_use_[level]->data) {
        next[level] = retune(*stages_[level], *in_use_[level], data);
      }
    }
    if (next != in_use_) {
      host_.retune(next);
      in_use_ = next;
      log_event(LogLevel::info, "monsters_reloaded", "now using the changed monster files");
    }
  }

 private:
  std::filesystem::path monsters_;
  std::string mode_;
  Stages stages_;
  Host& host_;
  std::vector<std::vector<DataText>> read_;  // for each level
  Tunings in_use_;
};

}  // namespace

std::unique_ptr<Watcher> watch_monsters(const ServeOptions& options, const Stages& stages,
                                        Host& host) {
  constexpr std::chrono::milliseconds kPause{500};
  if (options.monsters.empty() && std::ranges::none_of(stages, has_live_data)) {
    return nullptr;
  }
  const auto tuner = std::make_shared<Tuner>(options, stages, host);
  return std::make_unique<Watcher>([tuner] { return tuner->read(); },
                                   [tuner](const std::string& /*text*/) { tuner->apply(); },
                                   kPause);
}

}  // namespace ghould
