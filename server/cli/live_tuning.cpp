#include "server/cli/live_tuning.h"

#include <algorithm>

#include <fmt/core.h>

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
  Tuner(std::filesystem::path monsters, Stages stages, Host& host)
      : monsters_(std::move(monsters)), stages_(std::move(stages)), host_(host) {
    for (const auto& stage : stages_) {
      in_use_.emplace_back(stage, &stage->rules());
    }
  }

  // Gives all their text, so that the watcher can tell a change.
  std::string read() {
    const std::vector<DataText> shared =
        monsters_.empty() ? std::vector<DataText>() : read_monster_folder(monsters_);
    std::string everything;
    read_.assign(stages_.size(), shared);
    for (std::size_t level = 0; level < stages_.size(); ++level) {
      const Level& own = stages_[level]->level();
      std::ranges::copy(has_live_data(stages_[level]) ? read_level_data(*own.source) : own.data,
                        std::back_inserter(read_[level]));
      if (has_live_data(stages_[level])) {
        std::ranges::copy_if(own.data, std::back_inserter(read_[level]), is_choice_of_mode);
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
  Stages stages_;
  Host& host_;
  std::vector<std::vector<DataText>> read_;  // for each level
  Tunings in_use_;
};

}  // namespace

std::unique_ptr<Watcher> watch_monsters(const std::filesystem::path& monsters, const Stages& stages,
                                        Host& host) {
  constexpr std::chrono::milliseconds kPause{500};
  if (monsters.empty() && std::ranges::none_of(stages, has_live_data)) {
    return nullptr;
  }
  const auto tuner = std::make_shared<Tuner>(monsters, stages, host);
  return std::make_unique<Watcher>([tuner] { return tuner->read(); },
                                   [tuner](const std::string& /*text*/) { tuner->apply(); },
                                   kPause);
}

}  // namespace ghould
