#include "server/check/picture.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "server/check/floor_painter.h"

namespace ghould {
namespace {

constexpr float kPageWidth = 1400;
constexpr float kMargin = 20;
constexpr float kLine = 18;

std::string heights_of(const Storey& storey) {
  // Adding zero takes the sign off -0.
  const float lowest = std::round(storey.lowest * 10) / 10 + 0;
  const float highest = std::round(storey.highest * 10) / 10 + 0;
  return lowest == highest ? fmt::format("Y = {:g}", lowest)
                           : fmt::format("Y from {:g} to {:g}", lowest, highest);
}

// Large floor that nobody starts on may be a storey that lacks its stairs.
std::set<IslandId> islands_to_show(const Findings& findings) {
  constexpr double kSmallestStorey = 10;  // square metres
  const NavMesh& nav = findings.stage->nav();
  std::set<IslandId> islands = findings.in_play;
  for (const Polygon& polygon : nav.polygons()) {
    if (polygon.is_players_floor() && nav.area(polygon.island) >= kSmallestStorey) {
      islands.insert(polygon.island);
    }
  }
  return islands;
}

// Lays the parts of the picture out from the top down.
class Page {
 public:
  Page(const Findings& findings, const std::string& title) : findings_(findings) {
    svg_.text({kMargin, top_ += kLine}, title, "font-size:18px;font-weight:bold");
    top_ += kLine;
    if (findings.stage != nullptr) {
      add_legend();
      add_storeys();
    }
    add_problems();
  }

  std::string document() const { return svg_.document({kPageWidth, top_ + kMargin}); }

 private:
  void add_legend() {
    Vec2 pen{kMargin + kLine / 2, top_ + kLine / 2};
    const auto caption = [&](const std::string& words) {
      svg_.text(pen + Vec2(kLine, Svg::kFontSize / 3), words);
      pen.x += 2.5F * kLine + Svg::kLetterWidth * static_cast<float>(words.size());
    };
    const auto swatch = [&](const char* style, const std::string& words) {
      svg_.path(Svg::outline(std::array{pen + Vec2(-9, -6), pen + Vec2(9, -6), pen + Vec2(9, 6),
                                        pen + Vec2(-9, 6)}),
                style);
      caption(words);
    };
    const NavMesh& nav = findings_.stage->nav();
    swatch(kFloorStyle, fmt::format("navmesh ({:.0f} m2 in all)", nav.walkable_area()));
    swatch(kWallStyle, fmt::format("its edge, {:g} m from walls and drops", nav.agent_radius()));
    swatch(kSpareFloorStyle, "floor that nobody starts on");
    swatch(kStoreyBelowStyle, "the storey below");
    if (nav.size_count() > 1) {
      swatch(kLargeFloorStyle, "the edge for large monsters");
    }
    pen = {kMargin + kLine / 2, pen.y + 1.3F * kLine};
    for (int number = 0; number <= static_cast<int>(MarkerKind::pickup); ++number) {
      if (const auto kind = static_cast<MarkerKind>(number);
          !findings_.stage->sites(kind).empty()) {
        paint_symbol(svg_, kind, pen, {});
        caption(name_of(kind));
      }
    }
    if (findings_.stage->level().markers.empty()) {
      svg_.text(pen + Vec2(0, Svg::kFontSize / 3), "(default markers)");
    }
    top_ = pen.y + kLine;
  }

  void add_storeys() {
    constexpr float kTallestPanel = 1000;
    constexpr float kNarrowestPanel = 330;
    constexpr float kBorderShare = 0.05F;
    const StoreyMap map(findings_.stage->nav(), islands_to_show(findings_));
    const Vec2 extent = map.box().high - map.box().low;
    const float border = kBorderShare * std::max(extent.x, extent.y);
    const Box world{map.box().low - border, map.box().high + border};
    const Vec2 size = world.high - world.low;
    const std::size_t count = map.storeys().size();
    // Many names need the whole width.
    constexpr std::size_t kManyMarkers = 25;
    const bool is_busy = findings_.stage->level().markers.size() > kManyMarkers * count;
    const std::size_t columns = count == 1 || is_busy ? 1 : count <= 4 ? 2 : 3;
    const float column_width = (kPageWidth - kMargin) / static_cast<float>(columns);
    const float scale = std::min((column_width - kMargin) / size.x, kTallestPanel / size.y);
    const Vec2 pitch{std::max(size.x * scale + kMargin, kNarrowestPanel),
                     size.y * scale + 2 * kLine};
    for (std::size_t index = 0; index < count; ++index) {
      const glm::uvec2 cell{index % columns, index / columns};
      const Vec2 corner = Vec2(kMargin, top_ + 1.3F * kLine) + Vec2(cell) * pitch;
      svg_.text(
          corner - Vec2(0, kLine / 3),
          fmt::format("Storey {} of {}: {}", index + 1, count, heights_of(map.storeys()[index])),
          "font-weight:bold");
      const Vec2 far = corner + size * scale;
      svg_.path(Svg::outline(std::array{corner, Vec2(far.x, corner.y), far, Vec2(corner.x, far.y)}),
                "fill:none;stroke:#c8ccd2");
      FloorPainter(svg_, findings_, map, index, {world, corner, scale}).paint();
    }
    const std::size_t rows = (count + columns - 1) / columns;
    top_ += pitch.y * static_cast<float>(rows) + kLine / 2;
    add_scale(world, scale);
  }

  void add_scale(const Box& world, float scale) {
    constexpr float kShortestBar = 70;
    constexpr std::array kLengths{1.0F, 2.0F, 5.0F, 10.0F, 20.0F, 50.0F, 100.0F, 200.0F, 500.0F};
    const float metres = *std::find_if(kLengths.begin(), kLengths.end() - 1, [&](float length) {
      return length * scale >= kShortestBar;
    });
    const Vec2 start{kMargin, top_};
    const Vec2 end = start + Vec2(metres * scale, 0);
    const Vec2 tick{0, 4};
    svg_.path(Svg::line(start, end) + Svg::line(start - tick, start + tick) +
                  Svg::line(end - tick, end + tick),
              kWallStyle);
    svg_.text(
        end + Vec2(kLine / 2, Svg::kFontSize / 3),
        fmt::format(
            "{:g} m. X runs right, from {:.0f} to {:.0f}. Z runs down, from {:.0f} to {:.0f}.",
            metres, world.low.x, world.high.x, world.low.y, world.high.y));
    top_ += kLine;
  }

  void add_problems() {
    const Problems& problems = findings_.problems;
    for (std::size_t index = 0; index < std::min(problems.size(), kMostProblemsDrawn); ++index) {
      const Problem& problem = problems[index];
      top_ += kLine / 3;
      paint_badge(svg_, {kMargin + kLine / 2, top_ + kLine - Svg::kFontSize / 3}, index,
                  problem.severity);
      add_paragraph(fmt::format("{}: {}", name_of(problem.severity), problem.where),
                    "font-weight:bold");
      add_paragraph(problem.message, {});
    }
    if (problems.empty()) {
      svg_.text({kMargin, top_ += kLine}, "No problems.", "font-weight:bold");
    } else if (problems.size() > kMostProblemsDrawn) {
      add_paragraph(fmt::format("and {} more", problems.size() - kMostProblemsDrawn), {});
    }
  }

  void add_paragraph(std::string_view words, std::string_view style) {
    constexpr float kIndent = kMargin + 1.5F * kLine;
    constexpr auto kLetters =
        static_cast<std::size_t>((kPageWidth - kIndent - kMargin) / Svg::kLetterWidth);
    while (!words.empty()) {
      const std::size_t end = std::min(
          words.size(), words.size() <= kLetters ? words.size() : words.rfind(' ', kLetters));
      svg_.text({kIndent, top_ += kLine}, words.substr(0, end), style);
      words.remove_prefix(std::min(words.size(), end + 1));
    }
  }

  const Findings& findings_;
  Svg svg_;
  float top_ = kMargin;
};

}  // namespace

std::string draw_findings(const Findings& findings, const std::string& title) {
  return Page(findings, title).document();
}

}  // namespace ghould
