#include "server/world/corridor.h"

#include <algorithm>
#include <cstring>

#include "server/world/taut_lines.h"

namespace ghould {

bool Corridor::leads_on(const NavMesh& mesh, PolygonId here, PolygonId goal) const {
  // With fewer links of a longer route in view, its cut end could decide the next corner.
  constexpr std::size_t kLookAhead = 32;
  const auto way = links();
  return way.size() >= kLookAhead || (way.empty() ? here : mesh.link(way.back()).to) == goal;
}

void Corridor::note_crossing(const NavMesh& mesh, LinkId link) {
  if (first_ < end_ && links_[first_] == link) {
    ++first_;
  } else if (first_ > 0) {
    links_[--first_] = mesh.link(link).reverse;
  } else {
    end_ = 0;  // too far astray: now it does not lead on
  }
}

PolygonId Corridor::cross_touching(const NavMesh& mesh, PolygonId here, Vec2 point,
                                   const DoorStates& doors) {
  constexpr float kTouching = 1.5F * kEdgeTolerance;
  for (; first_ < end_ && !mesh.polygon(here).is_passage(); ++first_) {
    const Link& link = mesh.link(links_[first_]);
    if (distance_squared_to_segment(link.left, link.right, point) > kTouching * kTouching ||
        doors.is_shut(link.door)) {
      break;
    }
    here = link.to;
  }
  return here;
}

Corridor::Corner Corridor::next_corner(const NavMesh& mesh, Vec2 from, const Place& goal) {
  constexpr int kMostSeams = 16;
  if (first_ >= 2 * kHeadroom) {
    end_ = static_cast<std::uint16_t>(std::ranges::copy(links(), &links_[kHeadroom]).out -
                                      links_.data());
    first_ = kHeadroom;
  }
  const auto way = links();
  const bool whole = way.empty() || mesh.link(way.back()).to == goal.polygon;
  const Vec2 end = whole ? plan(goal.position) : mesh.link(way.back()).middle();
  Corner corner = pull_taut(mesh, from, end);
  for (int seams = 0; seams < kMostSeams && !corner.is_end && pass_on_other_side(mesh, corner);
       ++seams) {
    corner = pull_taut(mesh, from, end);
  }
  corner.is_end = corner.is_end && whole;
  return corner;
}

// Narrows the wedge of directions that pass every link so far, until a link lies wholly to one
// side.
Corridor::Corner Corridor::pull_taut(const NavMesh& mesh, Vec2 from, Vec2 end) const {
  const auto way = links();
  Corner left{from};
  Corner right{from};
  for (std::size_t index = 0; index <= way.size(); ++index) {
    const Vec2 next_left = index < way.size() ? mesh.link(way[index]).left : end;
    const Vec2 next_right = index < way.size() ? mesh.link(way[index]).right : end;
    const bool narrows_left = leftness(left.point - from, next_left - from) <= 0;
    const bool narrows_right = leftness(right.point - from, next_right - from) >= 0;
    if (narrows_right && is_left_of(left.point - from, next_right - from)) {
      return left;
    }
    if (narrows_left && is_right_of(right.point - from, next_left - from)) {
      return right;
    }
    if (index < way.size() && mesh.link(way[index]).joins_passage) {
      return {next_left, index + 1};
    }
    left = narrows_left ? Corner{next_left, index + 1} : left;
    right = narrows_right ? Corner{next_right, index + 1} : right;
  }
  return {end, way.size(), true};
}

// A line that bends at a seam in open floor is on the wrong side of it. This swaps the links that
// fan round the seam for those that fan round the other way, and fails at a real wall.
bool Corridor::pass_on_other_side(const NavMesh& mesh, const Corner& corner) {
  std::size_t fan_end = first_ + corner.links_before;
  const Link& held = mesh.link(links_[fan_end - 1]);
  const bool on_left = held.left == corner.point;
  if (held.joins_passage || (on_left ? held.wall_at_left : held.wall_at_right)) {
    return false;
  }
  const Side side = on_left ? Side::left : Side::right;
  std::size_t fan_start = fan_end - 1;
  while (fan_start > first_ && mesh.link(links_[fan_start - 1]).end(side) == corner.point) {
    --fan_start;
  }
  while (fan_end < end_ && mesh.link(links_[fan_end]).end(side) == corner.point) {
    ++fan_end;
  }
  const PolygonId beyond_fan = mesh.link(links_[fan_end - 1]).to;

  std::array<LinkId, kHeadroom> other_fan{};
  std::size_t count = 0;
  for (PolygonId at = mesh.link(mesh.link(links_[fan_start]).reverse).to; at != beyond_fan;) {
    const auto link = mesh.link_ending_at(at, on_left ? Side::right : Side::left, corner.point);
    if (!link || mesh.link(*link).door != kNoDoor || count == other_fan.size()) {
      return false;
    }
    other_fan[count++] = *link;
    at = mesh.link(*link).to;
  }

  const std::size_t before_fan = fan_start - first_;
  if (before_fan + count > fan_end) {
    return false;
  }
  const std::size_t new_first = fan_end - count - before_fan;
  std::memmove(&links_[new_first], &links_[first_], before_fan * sizeof(LinkId));
  std::copy_n(other_fan.begin(), count, &links_[fan_end - count]);
  first_ = static_cast<std::uint16_t>(new_first);
  return true;
}

}  // namespace ghould
