#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/check/check_level.h"
#include "tests/support/level_builder.h"
#include "tests/support/temp_dir.h"

namespace ghould {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline std::filesystem::path write_level(const TempDir& folder, const std::string& obj,
                                         const std::string& keys) {
  folder.write("level.obj", obj);
  return folder.write("level.toml", "mesh = 'level.obj'\n" + keys);
}

// Each as "severity: where: message".
inline std::vector<std::string> problems_in(const std::string& obj, const std::string& keys = {}) {
  const TempDir folder;
  std::vector<std::string> lines;
  for (const Problem& problem :
       check_level(write_level(folder, obj, keys), bundled_data()).problems) {
    lines.push_back(
        fmt::format("{}: {}: {}", name_of(problem.severity), problem.where, problem.message));
  }
  return lines;
}

inline std::vector<std::string> problems_in(const LevelBuilder& level,
                                            const std::string& keys = {}) {
  return problems_in(level.obj(), keys);
}

inline auto says(const std::string& start, const std::string& reason) {
  return testing::AllOf(testing::StartsWith(start), HasSubstr(reason));
}

inline std::string put(const std::string& kind, const std::string& name, Vec3 at,
                       const std::string& more = {}) {
  return fmt::format("[[marker]]\nkind = '{}'\nname = '{}'\nat = [{}, {}, {}]\n{}\n", kind, name,
                     at.x, at.y, at.z, more);
}

inline LevelBuilder hall() {
  return LevelBuilder().floor({-10, -10}, {10, 20});
}

// With a wall across it at z = 5, and a gap in the middle of that.
inline LevelBuilder two_rooms(float gap) {
  return hall().box({-10, 0, 4.85}, {-gap / 2, 3, 5.15}).box({gap / 2, 0, 4.85}, {10, 3, 5.15});
}

}  // namespace ghould
