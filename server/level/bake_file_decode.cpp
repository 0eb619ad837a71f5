#include "protocol/nav/nav_buffer.h"
#include "server/level/bake_file.h"
#include "server/level/bake_header.h"
#include "server/level/level_hash.h"
#include "wire/bake_file_generated.h"

namespace ghould {
namespace {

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

}  // namespace

Level decode_bake_file(std::span<const std::uint8_t> file) {
  const auto body = checked_bake_body(file);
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
