#include "protocol/error.h"
#include "protocol/nav/nav_buffer.h"
#include "server/level/bake_file.h"
#include "server/level/bake_header.h"
#include "wire/bake_file_generated.h"

namespace ghould {
namespace {

// So that the bytes do not depend on where the level was baked.
std::string without_folder(const std::string& place) {
  // A node's name may hold a slash.
  const std::size_t path_end = place.find(fmt::format(": {}", kNodeInOrigin));
  return place.substr(place.rfind('/', path_end) + 1);
}

std::unique_ptr<wire::Point> to_stored(std::optional<Vec3> point) {
  return point ? std::make_unique<wire::Point>(to_point(*point)) : nullptr;
}

std::unique_ptr<wire::LevelMarkerT> to_stored(const Marker& marker) {
  auto stored = std::make_unique<wire::LevelMarkerT>();
  stored->kind = static_cast<std::uint8_t>(marker.kind);
  stored->type = marker.type;
  stored->name = marker.name;
  stored->at = to_stored(marker.at);
  stored->facing = marker.facing;
  stored->count = marker.count;
  stored->route = marker.route;
  stored->origin = without_folder(marker.origin);
  stored->width = marker.width;
  stored->height = marker.height;
  stored->open = marker.open;
  stored->to = to_stored(marker.to);
  stored->one_way = marker.one_way;
  stored->speed = marker.speed;
  stored->sweep = marker.sweep;
  stored->radius = marker.radius;
  return stored;
}

}  // namespace

std::vector<std::uint8_t> encode_bake_file(const Level& level) {
  wire::BakedLevelT stored;
  stored.name = level.name;
  for (const Vec3 vertex : level.geometry.vertices) {
    stored.vertices.push_back(to_point(vertex));
  }
  for (const auto& [first, second, third] : level.geometry.triangles) {
    stored.triangles.emplace_back(first, second, third);
  }
  for (const auto& [name, blocks, first_triangle] : level.geometry.parts) {
    stored.parts.push_back(std::make_unique<wire::LevelPartT>(
        wire::LevelPartT{{}, name, static_cast<std::uint8_t>(blocks), first_triangle}));
  }
  const BakeSettings& settings = level.settings;
  stored.settings =
      std::make_unique<wire::LevelSettingsT>(wire::LevelSettingsT{{},
                                                                  settings.cell_size,
                                                                  settings.cell_height,
                                                                  settings.agent_radius,
                                                                  settings.agent_height,
                                                                  settings.agent_climb,
                                                                  settings.agent_slope});
  stored.nav_mesh.assign(level.nav->bytes().begin(), level.nav->bytes().end());
  for (SizeId size = kPlayerSize + 1; size < level.nav->size_count(); ++size) {
    const auto bytes = level.nav->bytes(size);
    stored.larger_sizes.push_back(
        std::make_unique<wire::LevelSizeT>(wire::LevelSizeT{{}, {bytes.begin(), bytes.end()}}));
  }
  for (const Marker& marker : level.markers) {
    stored.markers.push_back(to_stored(marker));
  }
  for (const auto& [kind, name, text] : level.data) {
    stored.data.push_back(std::make_unique<wire::LevelDataT>(
        wire::LevelDataT{{}, static_cast<std::uint8_t>(kind), without_folder(name), text}));
  }
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(wire::BakedLevel::Pack(builder, &stored));
  return with_bake_header({builder.GetBufferPointer(), builder.GetSize()}, level);
}

}  // namespace ghould
