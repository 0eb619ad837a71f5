#include "server/check/floor_painter.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace ghould {
namespace {

constexpr float kSymbolRadius = 5.5F;
constexpr float kFacingLength = 3 * kSymbolRadius;
constexpr float kBadgeRadius = 9;
// More than this many names would hide the map.
constexpr std::size_t kMostLabels = 400;

struct Symbol {
  const char* colour;
  int corners;  // 0 for a disc
  bool has_facing;
};

// In the order of MarkerKind.
constexpr std::array<Symbol, 10> kSymbols{{{"#1a9850", 0, true},
                                           {"#8e1b4d", 3, true},
                                           {"#2c6fbb", 4, false},
                                           {"#a0642c", 0, false},
                                           {"#6a3fb5", 5, true},
                                           {"#e6550d", 6, false},
                                           {"#0b7a75", 5, false},
                                           {"#555b66", 3, true},
                                           {"#00a2c7", 0, false},
                                           {"#c9a100", 4, false}}};

const Symbol& symbol_of(MarkerKind kind) {
  return kSymbols[static_cast<std::size_t>(kind)];
}

std::string stroke(MarkerKind kind, float width) {
  return fmt::format("fill:none;stroke:{};stroke-width:{:g}", symbol_of(kind).colour, width);
}

Vec3 position_of(const Site& site) {
  return *site.marker->at;
}

}  // namespace

void paint_symbol(Svg& svg, MarkerKind kind, Vec2 at, Vec2 facing) {
  const Symbol& symbol = symbol_of(kind);
  const bool faces = symbol.has_facing && facing != Vec2(0);
  if (faces) {
    svg.path(Svg::line(at, at + facing * kFacingLength), stroke(kind, 2));
  }
  const float first = faces ? degrees_from_yaw(yaw_from_direction(facing)) : 180;
  std::vector<Vec2> corners(symbol.corners);
  for (int corner = 0; corner < symbol.corners; ++corner) {
    const float turn = 360.0F * static_cast<float>(corner) / static_cast<float>(symbol.corners);
    corners[corner] = at + direction_from_degrees(first + turn) *
                               (kSymbolRadius * (symbol.corners == 3 ? 1.5F : 1.2F));
  }
  svg.path(corners.empty() ? Svg::ring(at, kSymbolRadius - 1) : Svg::outline(corners),
           fmt::format("fill:{};stroke:#fff;stroke-width:1", symbol.colour));
}

void paint_badge(Svg& svg, Vec2 at, std::size_t index, Severity severity) {
  const bool is_error = severity == Severity::error;
  svg.path(Svg::ring(at, kBadgeRadius), is_error ? "fill:#d7191c" : "fill:#ffc233");
  svg.text(at + Vec2(0, Svg::kFontSize / 3), std::to_string(index + 1),
           fmt::format("text-anchor:middle;font-weight:bold;font-size:11px;fill:{}",
                       is_error ? "#fff" : "#000"));
}

void FloorPainter::paint() {
  paint_floor();
  paint_fixtures();
  const std::vector<const Site*> sites = paint_markers();
  paint_problems();
  for (const Site* site : std::span(sites).first(std::min(sites.size(), kMostLabels))) {
    constexpr float kSmaller = 10 / Svg::kFontSize;
    const std::string& name =
        site->marker->count == 1 || site->marker->name.empty() ? site->name : site->marker->name;
    const Vec2 size =
        Vec2(Svg::kLetterWidth * static_cast<float>(name.size()), Svg::kFontSize) * kSmaller;
    if (const auto middle = claim_space(frame_(position_of(*site)), size)) {
      const Vec2 baseline = *middle + Vec2(0, size.y / 3);
      svg_.text(baseline, name,
                "text-anchor:middle;font-size:10px;stroke:#fff;stroke-width:3;opacity:0.8");
      svg_.text(baseline, name, "text-anchor:middle;font-size:10px");
    }
  }
}

std::string FloorPainter::outlines(std::span<const PolygonId> polygons) const {
  std::string data;
  for (const PolygonId id : polygons) {
    const Polygon& polygon = nav_.polygon(id);
    std::vector<Vec2> corners(polygon.corner_count);
    std::ranges::transform(std::span(polygon.corners).first(corners.size()), corners.begin(),
                           frame_);
    data += Svg::outline(corners);
  }
  return data;
}

void FloorPainter::paint_floor() {
  const Storey& storey = map_.storeys()[storey_];
  if (storey_ > 0) {
    svg_.path(outlines(map_.storeys()[storey_ - 1].floor), kStoreyBelowStyle);
  }
  svg_.path(outlines(storey.spare_floor), kSpareFloorStyle);
  std::vector<PolygonId> in_play;
  std::vector<PolygonId> cut_off;
  for (const PolygonId id : storey.floor) {
    (findings_.in_play.contains(nav_.polygon(id).island) ? in_play : cut_off).push_back(id);
  }
  svg_.path(outlines(cut_off), kSpareFloorStyle);
  svg_.path(outlines(in_play), kFloorStyle);
  const auto lines = [&](std::span<const Wall> walls) {
    std::string data;
    for (const Wall& wall : walls) {
      data += Svg::line(frame_(wall.start), frame_(wall.end));
    }
    return data;
  };
  svg_.path(lines(storey.walls), kWallStyle);
  std::string large;
  for (PolygonId id = 0; id < nav_.polygons().size(); ++id) {
    const Polygon& polygon = nav_.polygon(id);
    if (polygon.size != kPlayerSize && !polygon.is_passage() && shows(polygon.middle())) {
      const auto under = nav_.locate(polygon.middle());
      large += under && findings_.in_play.contains(nav_.island_of(*under))
                   ? lines(walls_of(nav_, id))
                   : "";
    }
  }
  svg_.path(large, kLargeFloorStyle);
}

void FloorPainter::paint_fixtures() {
  for (const Door& door : nav_.doors()) {
    if (const Vec3 half = at_height(door.half_leaf(), 0); shows(door.centre)) {
      svg_.path(Svg::line(frame_(door.centre - half), frame_(door.centre + half)),
                stroke(MarkerKind::door, 3));
    }
  }
  for (const Site& link : findings_.stage->sites(MarkerKind::link)) {
    const Vec3 end = *link.marker->to;
    if (shows(position_of(link)) || shows(end)) {
      svg_.path(Svg::line(frame_(position_of(link)), frame_(end)) + Svg::ring(frame_(end), 2),
                stroke(MarkerKind::link, 1.5F));
    }
  }
  for (const Site& camera : findings_.stage->sites(MarkerKind::camera)) {
    if (const Marker& marker = *camera.marker; marker.at && marker.sweep > 0 && shows(*marker.at)) {
      for (const float side : {-0.5F, 0.5F}) {
        const Vec2 limit =
            direction_from_degrees(marker.facing + side * marker.sweep) * (4 * kSymbolRadius);
        svg_.path(Svg::line(frame_(*marker.at), frame_(*marker.at) + limit),
                  stroke(MarkerKind::camera, 0.8F));
      }
    }
  }
}

std::vector<const Site*> FloorPainter::paint_markers() {
  std::vector<const Site*> shown;
  for (std::size_t kind = 0; kind < kSymbols.size(); ++kind) {
    for (const Site& site : findings_.stage->sites(static_cast<MarkerKind>(kind))) {
      if (site.marker->at && (shown.empty() || shown.back()->marker != site.marker) &&
          shows(position_of(site))) {
        shown.push_back(&site);
      }
    }
  }
  // The first kinds matter most, so they go on top.
  for (const Site* site : std::vector(shown.rbegin(), shown.rend())) {
    const Vec2 at = frame_(position_of(*site));
    paint_symbol(svg_, site->marker->kind, at, site->facing);
    const Vec2 tip =
        symbol_of(site->marker->kind).has_facing ? at + site->facing * kFacingLength : at;
    taken_.push_back({glm::min(at - kSymbolRadius, tip), glm::max(at + kSymbolRadius, tip)});
  }
  return shown;
}

void FloorPainter::paint_problems() {
  const Problems& problems = findings_.problems;
  for (std::size_t index = 0; index < std::min(problems.size(), kMostProblemsDrawn); ++index) {
    const Problem& problem = problems[index];
    if (!problem.at || map_.storey_at(*problem.at) != storey_) {
      continue;
    }
    // One that lies far outside the level goes at the edge.
    const Vec2 at =
        frame_(at_height(glm::clamp(plan(*problem.at), frame_.world.low, frame_.world.high), 0));
    const Vec2 badge = claim_space(at, Vec2(2 * kBadgeRadius)).value_or(at);
    svg_.path(Svg::ring(at, kBadgeRadius),
              fmt::format("fill:none;stroke-width:2;stroke:{}",
                          problem.severity == Severity::error ? "#d7191c" : "#e09b00"));
    paint_badge(svg_, badge, index, problem.severity);
  }
}

std::optional<Vec2> FloorPainter::claim_space(Vec2 at, Vec2 size) {
  constexpr std::array<Vec2, 8> kSides{
      {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}};
  const Box panel{frame_.corner, frame_(at_height(frame_.world.high, 0))};
  for (const Vec2 side : kSides) {
    const Vec2 middle = at + side * (size / 2.0F + kBadgeRadius + 2.0F);
    const Box space{middle - size / 2.0F, middle + size / 2.0F};
    if (panel.contains(space.low) && panel.contains(space.high) &&
        std::ranges::none_of(taken_, [&](const Box& box) { return box.touches(space); })) {
      taken_.push_back(space);
      return middle;
    }
  }
  return std::nullopt;
}

}  // namespace ghould
