#include "server/replay/recording_folder.h"

#include <atomic>
#include <cstdio>
#include <utility>

#include <unistd.h>

#include "protocol/error.h"
#include "server/replay/recording_codec.h"
#include "server/replay/recording_file.h"
#include "server/support/log.h"

namespace ghould {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_error() {
  return std::generic_category().message(errno);
}

const std::filesystem::path& made_writable(const std::filesystem::path& folder) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  if (problem || access(folder.c_str(), W_OK | X_OK) != 0) {
    throw Error("{}: cannot record to this folder: {}", folder.string(),
                problem ? problem.message() : last_error());
  }
  return folder;
}

// Roughly, in units of 50 bytes.
std::size_t weight_of(const Reel& reel) {
  std::size_t weight = 0;
  for (const Turn& turn : reel.turns) {
    weight += 2 + turn.commands.size() + 3 * turn.happenings.size() + turn.poses.size();
  }
  return weight;
}

}  // namespace

struct RecordingFolder::Tape {
  // A reel cannot be skipped, so the first that is lost is the end.
  void cut(std::string_view cause) {
    if (!is_cut.exchange(true)) {
      log_event(LogLevel::warn, "recording_cut",
                fmt::format("match {} is no longer recorded: {}", match, cause),
                {{"match", match}});
    }
  }

  std::uint64_t match = 0;
  std::chrono::system_clock::time_point start = std::chrono::system_clock::now();
  std::atomic<bool> is_cut = false;
  std::filesystem::path path;
  std::weak_ptr<Tape> self;
};

RecordingFolder::RecordingFolder(const std::filesystem::path& folder, std::uintmax_t most_bytes,
                                 bool rotates)
    : folder_(made_writable(folder)),
      budget_(folder, most_bytes, rotates),
      thread_([this] { serve(); }) {}

RecordingFolder::~RecordingFolder() {
  const std::lock_guard lock(mutex_);
  is_closing_ = true;
  has_work_.notify_one();
}

Recorder::Sink RecordingFolder::start(const Match& match, std::uint64_t number) {
  constexpr std::size_t kWeightOfAnOpening = 400;
  const auto tape = std::make_shared<Tape>();
  tape->match = number;
  tape->self = tape;
  queue({tape, kWeightOfAnOpening,
         [this, level = &match.stage().level(), opening = opening_of(match)](Tape& blank) {
           create(blank, *level, opening);
         }});
  return [this, tape](Reel reel) {
    const std::size_t weight = weight_of(reel);
    queue({tape, weight, [this, taken = std::move(reel)](const Tape& open) {
             append(open, chunk_of(encode(taken)));
           }});
  };
}

void RecordingFolder::queue(Job job) {
  constexpr std::size_t kMostWeight = 2'000'000;
  const std::lock_guard lock(mutex_);
  if (weight_ + job.weight > kMostWeight) {
    job.tape->cut("the disk is too slow");
  } else if (!job.tape->is_cut) {
    weight_ += job.weight;
    jobs_.push_back(std::move(job));
    has_work_.notify_one();
  }
}

void RecordingFolder::serve() {
  std::unique_lock lock(mutex_);
  while (has_work_.wait(lock, [this] { return is_closing_ || !jobs_.empty(); }), !jobs_.empty()) {
    std::optional job = std::move(jobs_.front());
    jobs_.pop_front();
    weight_ -= job->weight;
    lock.unlock();
    try {
      if (!job->tape->is_cut) {
        job->work(*job->tape);
      }
    } catch (const std::exception& error) {
      job->tape->cut(error.what());
    }
    job.reset();
    lock.lock();
  }
}

void RecordingFolder::create(Tape& tape, const Level& level, const Opening& opening) {
  if (!starts_.contains(&level)) {
    starts_[&level] = start_of_recording(level);
  }
  made_writable(folder_);  // someone may have deleted it, to make room
  // Another server may record to the same folder.
  for (int copy = 0;; ++copy) {
    tape.path = folder_ / DiskBudget::name_for(tape.start, tape.match, copy);
    if (File(std::fopen(tape.path.c_str(), "wbx"), std::fclose)) {
      break;
    }
    if (errno != EEXIST) {
      throw Error("{}: {}", tape.path.string(), last_error());
    }
  }
  budget_.protect(tape.path, tape.self);
  try {
    append(tape, starts_[&level]);
    append(tape, chunk_of(encode(opening)));
  } catch (const Error&) {
    std::filesystem::remove(tape.path);  // it would not open
    throw;
  }
  log_event(LogLevel::info, "recording",
            fmt::format("recording match {} to {}", tape.match, tape.path.string()),
            {{"match", tape.match}, {"file", tape.path.native()}});
}

// The file is opened each time, so that a thousand matches need no thousand descriptors.
void RecordingFolder::append(const Tape& tape, std::span<const std::uint8_t> bytes) {
  if (!budget_.spend(bytes.size())) {
    throw Error("the recordings in {} have used their budget", folder_.string());
  }
  const File file(std::fopen(tape.path.c_str(), "r+b"), std::fclose);
  if (!file || std::fseek(file.get(), 0, SEEK_END) != 0 ||
      std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0) {
    throw Error("{}: {}", tape.path.string(), last_error());
  }
}

}  // namespace ghould
