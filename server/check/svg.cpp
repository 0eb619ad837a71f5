#include "server/check/svg.h"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "protocol/messages/plain_text.h"

namespace ghould {
namespace {

std::string escaped(std::string_view words) {
  // XML forbids U+FFFE and U+FFFF too.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kReplacements{
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\uFFFE", "?"}, {"\uFFFF", "?"}}};
  std::string text = net::plain_text(words);
  for (const auto& [special, safe] : kReplacements) {
    for (auto at = text.find(special); at != std::string::npos;
         at = text.find(special, at + safe.size())) {
      text.replace(at, special.size(), safe);
    }
  }
  return text;
}

}  // namespace

std::string Svg::line(Vec2 start, Vec2 end) {
  return fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", start.x, start.y, end.x, end.y);
}

std::string Svg::outline(std::span<const Vec2> corners) {
  std::string data;
  for (const Vec2 corner : corners) {
    data += fmt::format("{}{:.1f} {:.1f}", data.empty() ? 'M' : 'L', corner.x, corner.y);
  }
  return data + 'Z';
}

std::string Svg::ring(Vec2 centre, float radius) {
  return fmt::format("M{0:.1f} {1:.1f}a{2:g} {2:g} 0 1 0 {3:g} 0a{2:g} {2:g} 0 1 0 -{3:g} 0Z",
                     centre.x - radius, centre.y, radius, 2 * radius);
}

void Svg::path(std::string_view data, std::string_view style) {
  if (!data.empty()) {
    body_ += fmt::format("<path style=\"{}\" d=\"{}\"/>\n", style, data);
  }
}

void Svg::text(Vec2 start, std::string_view words, std::string_view style) {
  body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" style=\"{}\">{}</text>\n", start.x, start.y,
                       style, escaped(words));
}

std::string Svg::document(Vec2 size) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" )"
      R"(font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="{2:g}" fill="#20242c" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)"
      "\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{3}</svg>\n",
      size.x, size.y, kFontSize, body_);
}

}  // namespace ghould
