#include "server/level/bake_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include <xxhash.h>

#include "protocol/error.h"
#include "protocol/nav/nav_buffer.h"
#include "server/level/level_hash.h"
#include "wire/bake_file_generated.h"

namespace ghould {
namespace {

constexpr std::array kBakeMagic{'G', 'H', 'L', 'V'};
// Raise it when a file holds something that an older release would be wrong to ignore.
constexpr std::uint32_t kBakeVersion = 2;

// The oldest that can hold the level, so that older releases open all that they can.
std::uint32_t version_for(const Level& level) {
  const auto is_solid = [](const Part& part) { return part.blocks == Blocks::both; };
  return std::ranges::all_of(level.geometry.parts, is_solid) ? 1 : 2;
}

struct BakeHeader {
  std::array<char, 4> magic{};
  std::uint32_t version = 0;
  std::uint64_t checksum = 0;  // of all that follows
};
static_assert(sizeof(BakeHeader) == 16 && std::endian::native == std::endian::little);

void require_intact(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("the bake is damaged: {}. Bake the level again", otherwise);
  }
}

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

std::optional<Vec3> stored_point(const wire::Point* point) {
  return point == nullptr ? std::nullopt : std::optional(to_vec3(*point));
}

// Fields may point at the same text, which would let a small file unpack to a huge one.
class TextReader {
 public:
  explicit TextReader(std::size_t file_size) : room_(file_size) {}

  std::string operator()(const flatbuffers::String* field) {
    std::string text = flatbuffers::GetString(field);
    require_intact(text.size() <= room_, "its fields share their text");
    room_ -= text.size();
    return text;
  }

  // Messages start with it, and a zero byte would cut them short.
  std::string file_name(const flatbuffers::String* field) {
    std::string name = (*this)(field);
    require_intact(name.find('\0') == std::string::npos, "a file's name holds a zero byte");
    return name;
  }

 private:
  std::size_t room_;
};

std::vector<DataText> stored_data(const wire::BakedLevel& stored, TextReader& text) {
  std::vector<DataText> data;
  for (std::uint32_t index = 0; index < flatbuffers::VectorLength(stored.data()); ++index) {
    const wire::LevelData& entry = *stored.data()->Get(index);
    const auto kind = static_cast<DataText::Kind>(entry.kind());
    require_intact(kind <= DataText::Kind::monster, "it holds data of an unknown kind");
    data.push_back({kind, text.file_name(entry.name()), text(entry.text())});
  }
  return data;
}

std::vector<Marker> stored_markers(const wire::BakedLevel& stored, TextReader& text) {
  std::vector<Marker> markers;
  for (const wire::LevelMarker* marker : *stored.markers()) {
    markers.push_back({
        .kind = static_cast<MarkerKind>(marker->kind()),
        .type = text(marker->type()),
        .name = text(marker->name()),
        .at = stored_point(marker->at()),
        .facing = marker->facing(),
        .count = marker->count(),
        .route = text(marker->route()),
        .origin = text.file_name(marker->origin()),
        .width = marker->width(),
        .height = marker->height(),
        .open = marker->open(),
        .to = stored_point(marker->to()),
        .one_way = marker->one_way(),
        .speed = marker->speed(),
        .sweep = marker->sweep(),
        .radius = marker->radius(),
    });
  }
  check_markers(markers);
  return markers;
}

TriangleMesh stored_geometry(const wire::BakedLevel& stored, TextReader& text) {
  TriangleMesh mesh;
  for (const wire::Point* vertex : *stored.vertices()) {
    mesh.vertices.push_back(to_vec3(*vertex));
  }
  for (const wire::LevelTriangle* triangle : *stored.triangles()) {
    mesh.triangles.push_back({triangle->a(), triangle->b(), triangle->c()});
  }
  if (stored.parts() == nullptr) {
    mesh.parts = {{.name = stored.name()->str()}};
  } else {
    mesh.parts.clear();
    for (const wire::LevelPart* part : *stored.parts()) {
      mesh.parts.push_back(
          {text(part->name()), static_cast<Blocks>(part->blocks()), part->first_triangle()});
    }
  }
  check_mesh(mesh);
  return mesh;
}

BakeSettings stored_settings(const wire::LevelSettings& stored) {
  const BakeSettings settings{stored.cell_size(),    stored.cell_height(), stored.agent_radius(),
                              stored.agent_height(), stored.agent_climb(), stored.agent_slope()};
  check_bake_settings(settings);
  return settings;
}

std::shared_ptr<const NavMesh> stored_nav(const wire::BakedLevel& stored) {
  const auto bytes_of = [](const auto& holder) {
    const std::uint8_t* first = holder.nav_mesh()->data();
    return NavMesh::Bytes(first, first + holder.nav_mesh()->size());
  };
  const std::size_t count = flatbuffers::VectorLength(stored.larger_sizes());
  require_intact(count < kMaxSizes, "it has too many body sizes");
  std::vector<NavMesh::Bytes> larger;
  for (std::uint32_t index = 0; index < count; ++index) {
    larger.push_back(bytes_of(*stored.larger_sizes()->Get(index)));
  }
  return std::make_shared<const NavMesh>(bytes_of(stored), std::move(larger));
}

// What follows the header, once that has been checked.
std::span<const std::uint8_t> checked_body(std::span<const std::uint8_t> file) {
  BakeHeader header;
  if (file.size() >= sizeof(header)) {
    std::memcpy(&header, file.data(), sizeof(header));
  }
  if (header.magic != kBakeMagic || header.version == 0) {
    throw Error("it is not a baked level. Make one with 'ghould bake'");
  }
  if (header.version > kBakeVersion) {
    throw Error(
        "it was baked by a newer ghould, in format version {}, and this one reads up to version "
        "{}. Upgrade, or bake the level again",
        header.version, kBakeVersion);
  }
  const auto body = file.subspan(sizeof(header));
  require_intact(XXH3_64bits(body.data(), body.size()) == header.checksum,
                 "its checksum is wrong, so it was cut short or changed");
  return body;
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

  const std::span body(builder.GetBufferPointer(), builder.GetSize());
  const BakeHeader header{kBakeMagic, version_for(level), XXH3_64bits(body.data(), body.size())};
  std::vector<std::uint8_t> file(sizeof(header) + body.size());
  std::memcpy(file.data(), &header, sizeof(header));
  std::memcpy(&file[sizeof(header)], body.data(), body.size());
  return file;
}

Level decode_bake_file(std::span<const std::uint8_t> file) {
  const auto body = checked_body(file);
  flatbuffers::Verifier::Options limits;
  limits.max_tables = 2 * kMaxTriangles;  // each triangle may be a part
  flatbuffers::Verifier verifier(body.data(), body.size(), limits);
  require_intact(wire::VerifyBakedLevelBuffer(verifier), "it does not match its schema");
  const wire::BakedLevel& stored = *wire::GetBakedLevel(body.data());
  TextReader text(file.size());
  Level level{
      .name = stored.name()->str(),
      .geometry = stored_geometry(stored, text),
      .settings = stored_settings(*stored.settings()),
      .nav = stored_nav(stored),
      .markers = stored_markers(stored, text),
      .data = stored_data(stored, text),
  };
  level.hash = hash_level(level);
  return level;
}

}  // namespace ghould
