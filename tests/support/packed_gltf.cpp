#include "tests/support/packed_gltf.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

namespace ghould {
namespace {

constexpr const char* kOneNode =
    R"("asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}])";

template <typename Encode>
std::string meshopt_stream(std::size_t bound, Encode encode) {
  std::string stream(bound, '\0');
  stream.resize(encode(reinterpret_cast<unsigned char*>(stream.data()), bound));
  return stream;
}

std::string meshopt_view(std::size_t offset, std::size_t length, std::size_t count,
                         std::size_t stride, const char* mode, const char* filter) {
  return fmt::format(R"({{"buffer": 1, "byteLength": {}, "extensions": {{"EXT_meshopt_compression":
      {{"buffer": 0, "byteOffset": {}, "byteLength": {}, "count": {}, "byteStride": {},
        "mode": "{}", "filter": "{}"}}}}}})",
                     count * stride, offset, length, count, stride, mode, filter);
}

}  // namespace

std::string words_of(std::initializer_list<std::size_t> values) {
  std::string bytes;
  for (const std::size_t value : values) {
    const auto word = static_cast<std::uint32_t>(value);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof(word));
  }
  return bytes;
}

std::string PackedGltf::glb() const {
  const std::string text = json + std::string(4 - json.size() % 4, ' ');
  return "glTF" + words_of({2, 28 + text.size() + binary.size(), text.size()}) + "JSON" + text +
         words_of({binary.size()}) + "BIN" + '\0' + binary;
}

PackedGltf meshopt_gltf(const TriangleMesh& mesh, bool filtered) {
  const std::size_t vertices = mesh.vertices.size();
  const std::size_t corners = 3 * mesh.triangles.size();
  std::vector<Vec3> stored = mesh.vertices;
  if (filtered) {
    meshopt_encodeFilterExp(stored.data(), vertices, sizeof(Vec3), 20, &mesh.vertices[0].x);
  }
  const std::string positions = meshopt_stream(
      meshopt_encodeVertexBufferBound(vertices, sizeof(Vec3)), [&](auto* out, std::size_t room) {
        return meshopt_encodeVertexBuffer(out, room, stored.data(), vertices, sizeof(Vec3));
      });
  const std::string indices =
      meshopt_stream(meshopt_encodeIndexBufferBound(corners, vertices) + corners,
                     [&](auto* out, std::size_t room) {
                       const std::uint32_t* first = mesh.triangles[0].data();
                       return filtered ? meshopt_encodeIndexSequence(out, room, first, corners)
                                       : meshopt_encodeIndexBuffer(out, room, first, corners);
                     });
  return {fmt::format(R"({{{}, "extensionsRequired": ["EXT_meshopt_compression"],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
      "accessors": [{{"bufferView": 0, "componentType": 5126, "count": {}, "type": "VEC3"}},
                    {{"bufferView": 1, "componentType": 5125, "count": {}, "type": "SCALAR"}}],
      "bufferViews": [{}, {}],
      "buffers": [{{"byteLength": {}}}, {{"byteLength": 1000000}}]}})",
                      kOneNode, vertices, corners,
                      meshopt_view(0, positions.size(), vertices, sizeof(Vec3), "ATTRIBUTES",
                                   filtered ? "EXPONENTIAL" : "NONE"),
                      meshopt_view(positions.size(), indices.size(), corners, 4,
                                   filtered ? "INDICES" : "TRIANGLES", "NONE"),
                      positions.size() + indices.size()),
          positions + indices};
}

PackedGltf draco_gltf(const TriangleMesh& mesh, bool sequential) {
  draco::TriangleSoupMeshBuilder soup;
  soup.Start(static_cast<int>(mesh.triangles.size()));
  const int position = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  draco::FaceIndex face(0);
  for (const TriangleIndices& triangle : mesh.triangles) {
    const auto [first, second, third] = mesh.corners(triangle);
    soup.SetAttributeValuesForFace(position, face++, &first, &second, &third);
  }
  const std::unique_ptr<draco::Mesh> source = soup.Finalize();
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 18);
  encoder.SetEncodingMethod(sequential ? draco::MESH_SEQUENTIAL_ENCODING
                                       : draco::MESH_EDGEBREAKER_ENCODING);
  draco::EncoderBuffer stream;
  encoder.EncodeMeshToBuffer(*source, &stream);
  return {fmt::format(R"({{{0}, "extensionsRequired": ["KHR_draco_mesh_compression"],
      "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1, "extensions":
        {{"KHR_draco_mesh_compression": {{"bufferView": 0, "attributes": {{"POSITION": 0}}}}}}}}]}}],
      "accessors": [{{"componentType": 5126, "count": {1}, "type": "VEC3"}},
                    {{"componentType": 5125, "count": {2}, "type": "SCALAR"}}],
      "bufferViews": [{{"buffer": 0, "byteLength": {3}}}], "buffers": [{{"byteLength": {3}}}]}})",
                      kOneNode, source->num_points(), 3 * source->num_faces(), stream.size()),
          {stream.data(), stream.size()}};
}

}  // namespace ghould
