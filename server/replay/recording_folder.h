#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "server/replay/disk_budget.h"
#include "server/replay/recorder.h"

namespace ghould {

// Writes each match's recording to a file of its own, on a thread of its own. A recording that
// cannot be written is cut short, with a line in the log, and nothing else comes of it.
class RecordingFolder {
 public:
  // Makes the folder. Throws Error if files cannot be made in it.
  RecordingFolder(const std::filesystem::path& folder, std::uintmax_t most_bytes, bool rotates);
  // Writes what is waiting.
  ~RecordingFolder();

  // It and the sink are for any thread, and never wait for the disk. The match's stage must outlive
  // the folder, and the folder the sink.
  Recorder::Sink start(const Match& match, std::uint64_t number);

 private:
  struct Tape;
  struct Job {
    std::shared_ptr<Tape> tape;
    std::size_t weight = 0;
    std::function<void(Tape&)> work;
  };

  void queue(Job job);
  void serve();
  void create(Tape& tape, const Level& level, const Opening& opening);
  void append(const Tape& tape, std::span<const std::uint8_t> bytes);

  std::filesystem::path folder_;
  // These two are the writing thread's.
  DiskBudget budget_;
  std::map<const Level*, std::vector<std::uint8_t>> starts_;

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::deque<Job> jobs_;
  std::size_t weight_ = 0;
  bool is_closing_ = false;
  std::jthread thread_;
};

}  // namespace ghould
