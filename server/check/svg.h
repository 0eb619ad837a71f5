#pragma once

#include <span>
#include <string>
#include <string_view>

#include "protocol/geometry.h"

namespace ghould {

// Writes an SVG picture, in pixels from the top left. A `style` is CSS, and never a user's text.
class Svg {
 public:
  static constexpr float kFontSize = 12;
  // Of a letter, since the font is monospaced.
  static constexpr float kLetterWidth = 0.61F * kFontSize;

  // Pieces of path data. Those of many shapes may be joined.
  static std::string line(Vec2 start, Vec2 end);
  static std::string outline(std::span<const Vec2> corners);
  static std::string ring(Vec2 centre, float radius);

  void path(std::string_view data, std::string_view style);
  // `start` is on the baseline. Whatever the bytes of `words`, they stay text.
  void text(Vec2 start, std::string_view words, std::string_view style = {});

  std::string document(Vec2 size) const;

 private:
  std::string body_;
};

}  // namespace ghould
