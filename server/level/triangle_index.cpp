#include "server/level/triangle_index.h"

#include <algorithm>
#include <numeric>

#include "protocol/error.h"

namespace ghould {
namespace {

constexpr int kAxisX = 0;
constexpr int kAxisY = 1;
constexpr int kAxisZ = 2;

Bounds bounds_of(const TriangleCorners& triangle) {
  Bounds box;
  box.include(triangle);
  return box;
}

}  // namespace

glm::ivec2 TriangleIndex::square_at(Vec2 point) const {
  return glm::clamp(glm::ivec2((point - origin_) / square_size_), glm::ivec2(0), squares_ - 1);
}

template <typename Visit>
void TriangleIndex::for_squares(Vec2 low, Vec2 high, Visit visit) const {
  const glm::ivec2 first = square_at(low);
  const glm::ivec2 last = square_at(high);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      visit(glm::ivec2(column, row), row * squares_.x + column);
    }
  }
}

TriangleIndex::TriangleIndex(const TriangleMesh& mesh) : mesh_(mesh) {
  constexpr float kSmallestSquare = 1;
  constexpr float kMostSquaresAcross = 256;
  constexpr double kMostEntries = 1e8;
  const Bounds whole = mesh.bounds();
  origin_ = plan(whole.low);
  square_size_ =
      std::max(kSmallestSquare, std::max(whole.size().x, whole.size().z) / kMostSquaresAcross);
  squares_ = glm::ivec2(plan(whole.size()) / square_size_) + 1;

  double entries = 0;
  for (const TriangleIndices& triangle : mesh.triangles) {
    const Vec2 covered = plan(bounds_of(mesh.corners(triangle)).size()) / square_size_ + 1.0F;
    entries += covered.x * covered.y;
  }
  if (entries > kMostEntries) {
    throw Error("too many large triangles lie over one another. {}", kUnitsHint);
  }

  const auto for_entries = [&](auto visit) {
    for (std::uint32_t id = 0; id < mesh.triangles.size(); ++id) {
      const Bounds box = bounds_of(mesh.corners(mesh.triangles[id]));
      const Entry entry{id, square_at(plan(box.low))};
      for_squares(plan(box.low), plan(box.high),
                  [&](glm::ivec2 /*square*/, int number) { visit(number, entry); });
    }
  };
  starts_.resize(static_cast<std::size_t>(squares_.x) * squares_.y + 1);
  for_entries([&](int square, Entry /*entry*/) { ++starts_[square + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  std::vector<std::uint32_t> next = starts_;
  for_entries([&](int square, Entry entry) { entries_[next[square]++] = entry; });
}

template <typename Visit>
void TriangleIndex::for_touching(Vec2 low, Vec2 high, Visit visit) const {
  const glm::ivec2 first_square = square_at(low);
  std::vector<std::uint32_t> ids;
  for_squares(low, high, [&](glm::ivec2 square, int number) {
    for (std::uint32_t entry = starts_[number]; entry < starts_[number + 1]; ++entry) {
      const auto [id, corner_square] = entries_[entry];
      // A triangle that is in several of the squares counts in the first.
      if (glm::max(glm::ivec2(corner_square), first_square) == square) {
        ids.push_back(id);
      }
    }
  });
  std::ranges::sort(ids);
  for (const std::uint32_t id : ids) {
    const TriangleCorners triangle = mesh_.corners(mesh_.triangles[id]);
    const Bounds box = bounds_of(triangle);
    if (box.low.x <= high.x && box.high.x >= low.x && box.low.z <= high.y && box.high.z >= low.y) {
      visit(id, triangle);
    }
  }
}

std::vector<TriangleCorners> TriangleIndex::touching(Vec2 low, Vec2 high) const {
  std::vector<TriangleCorners> found;
  for_touching(low, high, [&](std::uint32_t /*id*/, const TriangleCorners& triangle) {
    found.push_back(triangle);
  });
  return found;
}

// In doubles, since the corners of a triangle may be kilometres from the point.
std::vector<TriangleIndex::Crossing> TriangleIndex::crossings(Vec3 from, int axis,
                                                              float signed_reach) const {
  // Of two faces in one place, such as the sides of a thin wall, the front counts as the nearer.
  constexpr float kBackFaceLag = 1e-3F;
  Vec3 to = from;
  to[axis] += signed_reach;
  const int across = (axis + 1) % 3;
  const int along = (axis + 2) % 3;

  std::vector<Crossing> found;
  const auto meet = [&](std::uint32_t id, const TriangleCorners& triangle) {
    glm::dvec3 weights;
    glm::dvec3 offsets;
    for (int corner = 0; corner < 3; ++corner) {
      const glm::dvec3 next = glm::dvec3(triangle[(corner + 1) % 3]) - glm::dvec3(from);
      const glm::dvec3 last = glm::dvec3(triangle[(corner + 2) % 3]) - glm::dvec3(from);
      weights[corner] = next[across] * last[along] - next[along] * last[across];
      offsets[corner] = double{triangle[corner][axis]} - from[axis];
    }
    const double facing = weights.x + weights.y + weights.z;
    if (facing == 0 || glm::any(glm::lessThan(weights * facing, glm::dvec3(0)))) {
      return;
    }
    const double fraction = glm::dot(weights, offsets) / facing / signed_reach;
    if (fraction >= 0 && fraction <= 1) {
      found.push_back(
          {static_cast<float>(fraction * std::abs(signed_reach)), facing * signed_reach > 0, id});
    }
  };
  for_touching(glm::min(plan(from), plan(to)), glm::max(plan(from), plan(to)), meet);
  std::ranges::stable_sort(found, {}, [](const Crossing& crossing) {
    return crossing.distance + (crossing.from_behind ? kBackFaceLag : 0);
  });
  return found;
}

std::optional<float> TriangleIndex::surface_under(Vec3 point, float reach) const {
  const std::vector<Crossing> found = crossings(point, kAxisY, -reach);
  return found.empty() ? std::nullopt : std::optional(point.y - found.front().distance);
}

bool TriangleIndex::inside_solid(Vec3 point) const {
  // Short enough to the sides that a sky box round the level is not taken for a solid.
  constexpr float kSideReach = 30;
  constexpr float kUpReach = 200;
  // Counting, rather than asking the first face, lets solids touch and overlap.
  const auto leads_out = [&](int axis, float signed_reach) {
    int solids_entered = 0;
    return std::ranges::any_of(crossings(point, axis, signed_reach), [&](const Crossing& crossing) {
      solids_entered += crossing.from_behind ? -1 : 1;
      return solids_entered < 0;
    });
  };
  return leads_out(kAxisY, kUpReach) && leads_out(kAxisX, kSideReach) &&
         leads_out(kAxisX, -kSideReach) && leads_out(kAxisZ, kSideReach) &&
         leads_out(kAxisZ, -kSideReach);
}

}  // namespace ghould
