#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "protocol/nav/nav_mesh.h"

namespace ghould {

// The links that a walker has yet to cross. Of a long route it holds only the start.
class Corridor {
 public:
  // The first point at which the shortest line along the corridor bends, or else its end.
  struct Corner {
    Vec2 point{};
    std::size_t links_before = 0;  // to cross in reaching it, its own included
    bool is_end = false;
  };

  // The next links are kept this near the front.
  static constexpr std::size_t kBytesMostRead = 224;

  void clear() { first_ = end_ = kHeadroom; }
  bool has_room() const { return end_ < kCapacity; }
  void append(LinkId link) { links_[end_++] = link; }
  std::span<const LinkId> links() const { return std::span(links_).subspan(first_, end_ - first_); }

  // Whether a walker in `here` can still follow it towards `goal`, or needs a new one.
  bool leads_on(const NavMesh& mesh, PolygonId here, PolygonId goal) const;

  // Keeps it joined to a walker who has crossed `link`, on the way or off it.
  void note_crossing(const NavMesh& mesh, LinkId link);
  // Crosses the links that a walker at `point` stands on, as far as a shut door or into a passage.
  // Returns the polygon beyond them.
  PolygonId cross_touching(const NavMesh& mesh, PolygonId here, Vec2 point,
                           const DoorStates& doors);
  // Call cross_touching first.
  Corner next_corner(const NavMesh& mesh, Vec2 from, const Place& goal);

 private:
  static constexpr std::uint16_t kCapacity = 191;
  // Room in front, for the way back from wherever a crowd pushes the walker.
  static constexpr std::uint16_t kHeadroom = 16;

  Corner pull_taut(const NavMesh& mesh, Vec2 from, Vec2 end) const;
  bool pass_on_other_side(const NavMesh& mesh, const Corner& corner);

  std::uint16_t first_ = kHeadroom;
  std::uint16_t end_ = kHeadroom;
  std::array<LinkId, kCapacity> links_{};
};

}  // namespace ghould
