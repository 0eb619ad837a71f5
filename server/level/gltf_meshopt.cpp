#include "server/level/gltf_meshopt.h"

#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include "server/level/blame.h"
#include "server/level/triangle_mesh.h"

// meshoptimizer checks a stream, but only asserts that the sizes it is given suit each other.

namespace ghould {
namespace {

using MeshoptBytes = std::vector<unsigned char>;

void require_meshopt(bool holds, const char* otherwise) {
  if (!holds) {
    throw Error("its meshopt data is broken: {}. Export it again", otherwise);
  }
}

std::string word_in(const tinygltf::Value& object, const char* key) {
  return object.Has(key) ? object.Get(key).Get<std::string>() : "";
}

using MeshoptDecoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);

MeshoptDecoder meshopt_decoder(const std::string& mode, std::size_t count, std::size_t stride) {
  constexpr std::size_t kWidestVertex = 256;
  if (mode == "ATTRIBUTES") {
    require_meshopt(stride > 0 && stride % 4 == 0 && stride <= kWidestVertex, "a wrong stride");
    return meshopt_decodeVertexBuffer;
  }
  require_meshopt(mode == "INDICES" || mode == "TRIANGLES", "an unknown mode");
  require_meshopt(stride == 2 || stride == 4, "a wrong stride");
  if (mode == "INDICES") {
    return meshopt_decodeIndexSequence;
  }
  require_meshopt(count % 3 == 0, "a part of a triangle");
  return meshopt_decodeIndexBuffer;
}

void undo_meshopt_filter(const std::string& filter, MeshoptBytes& bytes, std::size_t stride) {
  if (filter == "QUATERNION") {
    require_meshopt(stride == 8, "a wrong stride");
    meshopt_decodeFilterQuat(bytes.data(), bytes.size() / stride, stride);
  } else if (filter == "EXPONENTIAL") {
    require_meshopt(stride % 4 == 0, "a wrong stride");
    meshopt_decodeFilterExp(bytes.data(), bytes.size() / stride, stride);
  } else {
    // Only normals and tangents are octahedral, and they are never read.
    require_meshopt(filter.empty() || filter == "NONE" || filter == "OCTAHEDRAL",
                    "an unknown filter");
  }
}

MeshoptBytes decode_meshopt_view(const tinygltf::Model& model, const tinygltf::Value& view,
                                 std::size_t room) {
  // At best, 16 bytes of a vertex stream take 2 bits.
  constexpr std::size_t kBestRatio = 64;
  const auto& buffer = gltf_entry(model.buffers, gltf_number(view, "buffer"), "buffer").data;
  const std::size_t offset = view.Has("byteOffset") ? gltf_number(view, "byteOffset") : 0;
  const std::size_t length = gltf_number(view, "byteLength");
  const std::size_t count = gltf_number(view, "count");
  const std::size_t stride = gltf_number(view, "byteStride");
  const auto decode = meshopt_decoder(word_in(view, "mode"), count, stride);
  require_meshopt(offset + length <= buffer.size(), "it reaches past the end of its buffer");
  require_meshopt(count > 0 && count * stride <= length * kBestRatio, "a wrong count");
  if (count * stride > room) {
    throw Error("the meshopt data would unpack to over {} bytes", kMaxMeshFileBytes);
  }
  MeshoptBytes bytes(count * stride);
  require_meshopt(decode(bytes.data(), count, stride, buffer.data() + offset, length) == 0,
                  "it cannot be decoded");
  undo_meshopt_filter(word_in(view, "filter"), bytes, stride);
  return bytes;
}

}  // namespace

void decode_meshopt_views(tinygltf::Model& model) {
  std::size_t room = kMaxMeshFileBytes;
  for (std::size_t index = 0; index < model.bufferViews.size(); ++index) {
    tinygltf::BufferView& view = model.bufferViews[index];
    if (const tinygltf::Value* packed = gltf_extension(view, kMeshoptExtension)) {
      MeshoptBytes bytes = blaming(fmt::format("buffer view {}", index),
                                   [&] { return decode_meshopt_view(model, *packed, room); });
      room -= bytes.size();
      view.buffer = static_cast<int>(model.buffers.size());
      view.byteOffset = 0;
      model.buffers.emplace_back().data = std::move(bytes);
    }
  }
}

}  // namespace ghould
