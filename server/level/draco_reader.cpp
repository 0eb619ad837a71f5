#include "server/level/draco_reader.h"

#include <stdexcept>

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <glm/gtc/type_ptr.hpp>

#include "protocol/error.h"

namespace ghould {
namespace {

void require_draco(bool holds, std::string_view otherwise) {
  if (!holds) {
    throw Error("its Draco data is broken: {}. Export it again", otherwise);
  }
}

// Draco allocates for whatever sizes a stream claims, so they are read here first.
void check_claimed_sizes(draco::DecoderBuffer stream) {
  constexpr std::uint16_t kGltfBitstream = DRACO_BITSTREAM_VERSION(2, 2);
  draco::DracoHeader header{};
  require_draco(draco::PointCloudDecoder::DecodeHeader(&stream, &header).ok() &&
                    header.encoder_type == draco::TRIANGULAR_MESH,
                "it is not a mesh");
  require_draco(
      DRACO_BITSTREAM_VERSION(header.version_major, header.version_minor) == kGltfBitstream,
      "it is not in version 2.2");
  if ((header.flags & METADATA_FLAG_MASK) != 0) {
    draco::GeometryMetadata skipped;
    require_draco(draco::MetadataDecoder().DecodeGeometryMetadata(&stream, &skipped),
                  "its metadata cannot be read");
  }
  std::uint32_t faces = 0;
  std::uint32_t points = 0;
  std::uint8_t traversal = 0;
  std::uint8_t more_tables = 0;  // of corners: one for each attribute that has seams of its own
  require_draco(header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING
                    ? DecodeVarint(&faces, &stream) && DecodeVarint(&points, &stream)
                    : stream.Decode(&traversal) && DecodeVarint(&points, &stream) &&
                          DecodeVarint(&faces, &stream) && stream.Decode(&more_tables),
                "it is cut short");
  check_mesh_size(points, faces);
  require_draco(std::size_t{faces} * more_tables <= kMaxVertices, "it has too many attributes");
}

std::unique_ptr<draco::Mesh> decode_draco_mesh(std::span<const std::uint8_t> bytes) {
  draco::DecoderBuffer stream;
  stream.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  check_claimed_sizes(stream);
  try {
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&stream);
    require_draco(decoded.ok(), "it cannot be decoded");
    return std::move(decoded).value();
  } catch (const std::length_error&) {
  } catch (const std::bad_alloc&) {
  }
  throw Error("its Draco data is broken, or too large for this machine's memory");
}

}  // namespace

TriangleMesh read_draco(std::span<const std::uint8_t> stream, std::uint32_t position_id) {
  const std::unique_ptr<draco::Mesh> source = decode_draco_mesh(stream);
  const draco::PointAttribute* positions = source->GetAttributeByUniqueId(position_id);
  require_draco(positions != nullptr && positions->num_components() == 3 &&
                    (positions->is_mapping_identity() ||
                     positions->indices_map_size() >= source->num_points()),
                "it has no positions");
  TriangleMesh mesh;
  for (draco::PointIndex point(0); point < source->num_points(); ++point) {
    const draco::AttributeValueIndex value = positions->mapped_index(point);
    require_draco(
        value.value() < positions->size() &&
            positions->ConvertValue(value, 3, glm::value_ptr(mesh.vertices.emplace_back())),
        "a point has no position");
  }
  for (draco::FaceIndex face(0); face < source->num_faces(); ++face) {
    const auto& [first, second, third] = source->face(face);
    require_draco(std::max({first, second, third}) < source->num_points(),
                  "a face names a missing point");
    mesh.triangles.push_back({first.value(), second.value(), third.value()});
  }
  return mesh;
}

}  // namespace ghould
