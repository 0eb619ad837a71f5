#pragma once

#include <algorithm>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "server/replay/recording_codec.h"
#include "server/replay/replay.h"
#include "server/support/files.h"
#include "tests/network/live_server.h"
#include "tests/scenario/play.h"

namespace ghould {

using nlohmann::json;

// A trace without its timings, which differ between runs.
inline std::vector<json> trace_of(const ProcessResult& result) {
  std::vector<json> trace;
  std::istringstream lines(result.out);
  for (std::string line; std::getline(lines, line);) {
    trace.emplace_back(json::parse(line)).erase("tick_ms");
  }
  return trace;
}

// Oldest first.
inline std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  std::ranges::sort(files);
  return files;
}

// A replay that has run to the end of its file.
inline Replay played(const std::filesystem::path& file) {
  Replay replay(file);
  while (replay.advance()) {
  }
  return replay;
}

// A scenario that the real program has recorded. Its level is then deleted.
struct Recorded {
  explicit Recorded(const std::string& script, const std::string& obj = yard().obj())
      : file(folder.path() / "a match.ghr") {
    const auto level = folder.write("level.obj", obj);
    const auto scenario = folder.write("scenario.toml", "level = 'level.obj'\n" + script);
    simulated = run_process(program_path("ghould"), {"simulate", scenario, "--record", file});
    EXPECT_EQ(simulated.exit_code, 0) << simulated.err;
    std::filesystem::remove(level);
  }

  ProcessResult run(const std::string& command, Words arguments = {}) const {
    arguments.insert(arguments.begin(), {command, file});
    return run_process(program_path("ghould"), std::move(arguments));
  }

  // Makes it a sound file that holds something else.
  void rewrite(const std::function<void(Opening&, std::vector<Reel>&)>& change) const {
    RecordingReader reader(file);
    Opening opening = reader.opening();
    std::vector<Reel> reels;
    while (auto reel = reader.next_reel()) {
      reels.push_back(std::move(*reel));
    }
    change(opening, reels);
    std::vector<std::uint8_t> bytes = start_of_recording(reader.level());
    std::ranges::copy(chunk_of(encode(opening)), std::back_inserter(bytes));
    for (const Reel& reel : reels) {
      std::ranges::copy(chunk_of(encode(reel)), std::back_inserter(bytes));
    }
    write_file(file, bytes);
  }

  TempDir folder;
  std::filesystem::path file;
  ProcessResult simulated;
};

// A ghoul called g sees p at 1 s, from 12 m.
inline std::string short_chase() {
  return lasting(4) + monster("ghoul", "g", {}) + patrol_point("ahead", {0, 0, 30}) +
         mortal("p", {0, 0, -20}, step(1, "place", {0, 0, 14}) + step(1, "walk_to", {20, 0, 14}));
}

}  // namespace ghould
