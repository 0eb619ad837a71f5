// What does harm stops at glass, and passes a curtain.

#include "tests/scenario/play.h"

namespace ghould {
namespace {

// How often `name` does damage with a sheet at z = 0, which is of glass or a curtain.
std::size_t hits_through(const std::string& material, const std::string& name,
                         const std::string& cast, const DataFiles& data) {
  return Play(yard().obj() + sheet("sheet-" + material, 0), lasting(4) + cast, data)
      .hits(name)
      .size();
}

void expect_only_glass_stops(const std::string& name, const std::string& cast,
                             const DataFiles& data) {
  EXPECT_EQ(hits_through("glass", name, cast, data), 0);
  EXPECT_GT(hits_through("curtain", name, cast, data), 0);
}

TEST(Glass, StopsAPlayersShotsAndStrikes) {
  for (const std::string action : {"shoot", "strike"}) {
    SCOPED_TRACE(action);
    expect_only_glass_stops("p",
                            monster("brute", "m", {0, 0, 0.8}) +
                                player("p", {0, 0, -0.7}, doing(0.1, action + " = 'm'")),
                            tuned("brute", "circles = { engage = 0, disengage = 0 }"));
  }
}

// The circle finds the player through either.
constexpr const char* kSixthSense = "circles = { engage = 20, disengage = 20 }\n";

TEST(Glass, StopsAMonstersBlows) {
  expect_only_glass_stops("m", monster("ghoul", "m", {0, 0, -1}) + player("p", {0, 0, 1}),
                          tuned("ghoul", kSixthSense));
}

TEST(Glass, StopsATouch) {
  expect_only_glass_stops("m", monster("wanderer", "m", {0, 0, -1}) + player("p", {0, 0, 1}),
                          tuned("wanderer", kSixthSense + std::string("touch.reach = 3")));
}

TEST(Glass, StopsAMonstersShots) {
  expect_only_glass_stops("m", monster("shooter", "m", {0, 0, -3}) + player("p", {0, 0, 3}),
                          tuned("shooter", kSixthSense));
}

}  // namespace
}  // namespace ghould
