#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What a shared ghould library shows to a game.
#define GHOULD_PUBLIC __attribute__((visibility("default")))

namespace ghould::game {

// Names one player, monster, door or thing within a match.
using Id = std::uint32_t;
// No entity has this id.
constexpr Id kNobody = 0;

// Steps since the match began.
using Tick = std::uint32_t;

// Metres, in a right-handed frame with Y up.
struct Point {
  float x = 0;
  float y = 0;
  float z = 0;

  // Exact.
  bool operator==(const Point&) const = default;
};

// In a straight line.
inline float distance(Point from, Point to) {
  const Point gap{to.x - from.x, to.y - from.y, to.z - from.z};
  return std::sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
}

// The table of a data file that sets up a mode, a state or a condition. A wrong value, or a key
// that nothing asks for, is reported with its file and line.
class GHOULD_PUBLIC Settings {
 public:
  // The key is compulsory unless there is a fallback. 4 and 4.0 are the same.
  virtual double number(std::string_view key, double low, double high,
                        std::optional<double> fallback = std::nullopt) const = 0;
  // The same for a whole number.
  virtual int integer(std::string_view key, int low, int high,
                      std::optional<int> fallback = std::nullopt) const = 0;
  // The same for text.
  virtual std::string text(std::string_view key,
                           std::optional<std::string> fallback = std::nullopt) const = 0;
  // The same for true or false.
  virtual bool flag(std::string_view key, std::optional<bool> fallback = std::nullopt) const = 0;

 protected:
  // Only ghould makes and ends one.
  ~Settings() = default;
};

}  // namespace ghould::game
