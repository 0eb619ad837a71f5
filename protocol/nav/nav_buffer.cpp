#include "protocol/nav/nav_buffer.h"

#include "protocol/error.h"
#include "protocol/nav/detour_tiles.h"
#include "protocol/nav/surface.h"

namespace ghould {
namespace {

// False for NaN too.
bool between(float value, float low, float high) {
  return value >= low && value <= high;
}

void check_sizes(const wire::NavMesh& mesh) {
  constexpr float kSmallest = 1e-4F;
  constexpr float kLargest = 100;
  require_sound(between(mesh.origin_x(), -kMaxCoordinate, kMaxCoordinate) &&
                    between(mesh.origin_z(), -kMaxCoordinate, kMaxCoordinate) &&
                    between(mesh.cell_size(), kSmallest, kLargest) &&
                    between(mesh.height_step(), kSmallest, kLargest) &&
                    between(mesh.agent_radius(), 0, kLargest) &&
                    between(mesh.agent_height(), 0, kLargest) &&
                    between(mesh.agent_climb(), 0, kLargest) && mesh.tile_cells() > 0,
                "a size is out of range");
  require_sound(mesh.tiles()->size() > 0, "it has no tiles");
}

// Tiles may point at the same lists, which would let a small buffer unpack to a huge mesh.
void require_no_shared_lists(const wire::NavMesh& mesh, std::size_t buffer_size) {
  std::size_t unpacked = 0;
  for (const wire::NavTile* tile : *mesh.tiles()) {
    unpacked += tile->corners()->size() * sizeof(wire::GridCorner) +
                tile->polygons()->size() * sizeof(std::uint16_t) +
                tile->detail_points()->size() * sizeof(wire::Point) +
                tile->detail_triangles()->size() * sizeof(wire::DetailTriangle);
  }
  require_sound(unpacked <= buffer_size, "its tiles share their lists");
}

void check_doors(const wire::NavMesh& mesh) {
  constexpr float kRounding = 0.01F;
  const auto doors = entries_of(mesh.doors());
  require_sound(doors.size() <= kMaxDoors, "it has too many doors");
  for (const wire::NavDoor& door : doors) {
    require_in_range(to_vec3(door.centre()));
    const float facing_length = glm::length(Vec2(door.facing_x(), door.facing_z()));
    require_sound(between(facing_length, 1 - kRounding, 1 + kRounding) &&
                      between(door.width(), 0, kLargestDoor) &&
                      between(door.height(), 0, kLargestDoor),
                  "a door's facing or size is out of range");
  }
}

void check_passages(const wire::NavMesh& mesh) {
  const auto passages = entries_of(mesh.passages());
  require_sound(passages.size() <= kMaxPassages, "it has too many links");
  for (const wire::NavPassage& passage : passages) {
    require_in_range(to_vec3(passage.start()));
    require_in_range(to_vec3(passage.end()));
    require_sound(between(passage.speed(), kSlowestPassage, kFastestPassage),
                  "a link's speed is out of range");
  }
}

}  // namespace

void require_sound(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("the navmesh is damaged: {}", otherwise);
  }
}

void require_in_range(Vec3 point) {
  require_sound(glm::all(glm::lessThanEqual(glm::abs(point), Vec3(kMaxCoordinate))),
                "a point is out of range");
}

const wire::NavMesh& open_nav_buffer(std::span<const std::uint8_t> bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  require_sound(wire::VerifyNavMeshBuffer(verifier), "it does not match its schema");
  const wire::NavMesh& mesh = *wire::GetNavMesh(bytes.data());
  require_no_shared_lists(mesh, bytes.size());
  check_sizes(mesh);
  check_doors(mesh);
  check_passages(mesh);
  return mesh;
}

}  // namespace ghould
