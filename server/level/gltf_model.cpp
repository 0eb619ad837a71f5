#include "server/level/gltf_model.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

#include "protocol/messages/in_quotes.h"
#include "server/level/gltf_meshopt.h"
#include "server/level/triangle_mesh.h"
#include "server/support/files.h"

// tinygltf fails on broken images and materials, recurses without limit, and can read past the end
// of a binary chunk. So it is given a GLB made here, of checked chunks and of geometry alone.

namespace ghould {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kGlbMagic = "glTF";
constexpr std::string_view kJsonChunk = "JSON";
constexpr std::string_view kBinaryChunk{"BIN\0", 4};
constexpr std::size_t kGlbHeaderSize = 12;

struct GlbChunks {
  std::string_view json;
  std::string_view binary;
};

std::string_view take_bytes(std::string_view& rest, std::size_t count) {
  if (count > rest.size()) {
    throw Error("the GLB file is cut short");
  }
  return std::exchange(rest, rest.substr(count)).substr(0, count);
}

GlbChunks split_glb(std::string_view file) {
  if (!file.starts_with(kGlbMagic)) {
    return {.json = file};
  }
  take_bytes(file, kGlbHeaderSize);
  const auto take_chunk = [&](std::string_view wanted_type) {
    std::uint32_t size = 0;
    std::memcpy(&size, take_bytes(file, sizeof(size)).data(), sizeof(size));
    const bool wanted = take_bytes(file, wanted_type.size()) == wanted_type;
    return take_bytes(file, wanted ? size : 0);
  };
  const std::string_view json = take_chunk(kJsonChunk);
  return {json, file.empty() ? file : take_chunk(kBinaryChunk)};
}

std::string join_glb(const GlbChunks& chunks) {
  constexpr std::uint32_t kGlbVersion = 2;
  const auto word = [](std::size_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    return std::string(reinterpret_cast<const char*>(&narrow), sizeof(narrow));
  };
  std::string file = std::string(kGlbMagic) + word(kGlbVersion) + word(0);
  const auto add_chunk = [&](std::string_view type, std::string_view content) {
    const std::size_t padding = 4 - content.size() % 4;
    file.append(word(content.size() + padding)).append(type).append(content).append(padding, ' ');
  };
  add_chunk(kJsonChunk, chunks.json);
  if (!chunks.binary.empty()) {
    add_chunk(kBinaryChunk, chunks.binary);
  }
  return file.replace(kGlbHeaderSize - 4, 4, word(file.size()));
}

// Looks at the text, since a parser would have to recurse or allocate before it found out.
void refuse_deep_json(std::string_view text) {
  constexpr int kMostDepth = 100;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (in_string) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if ((letter == '[' || letter == '{') && ++depth > kMostDepth) {
      throw Error("its JSON is nested more than {} deep", kMostDepth);
    }
    in_string = in_string != (letter == '"');
  }
}

void refuse_unknown_extensions(const Json& document) {
  for (const std::string& name : document.value("extensionsRequired", std::vector<std::string>())) {
    const auto mentions = [&](const char* word) { return name.find(word) != std::string::npos; };
    if (!mentions("texture") && !mentions("material") && !mentions("lights") &&
        name != "KHR_mesh_quantization" && name != kMeshoptExtension && name != kDracoExtension &&
        name != kInstancingExtension) {
      throw Error("it needs the extension {}. Export it without that", in_quotes(name));
    }
  }
}

// Draco's indices are in its stream, and tinygltf refuses the empty accessor that stands for them.
void drop_draco_indices(Json& meshes) {
  for (Json& mesh : meshes) {
    for (Json& primitive : mesh["primitives"]) {
      if (primitive.contains("extensions") && primitive["extensions"].contains(kDracoExtension)) {
        primitive.erase("indices");
      }
    }
  }
}

// A buffer for unpacked meshopt data has no content, or a file that need not be there.
bool is_meshopt_fallback(const Json& buffer, bool is_first) {
  const auto flag = Json::json_pointer("/extensions") / kMeshoptExtension / "fallback";
  return (!is_first && !buffer.contains("uri")) || buffer.value(flag, false);
}

void prepare_buffers(Json& buffers) {
  double total_bytes = 0;
  for (Json& buffer : buffers) {
    if (is_meshopt_fallback(buffer, &buffer == &buffers.front())) {
      buffer = {{"byteLength", 1}, {"uri", "data:application/octet-stream;base64,AA=="}};
    }
    const double bytes = buffer.value("byteLength", 0.0);
    total_bytes += bytes;
    if (bytes < 1 || total_bytes > kMaxMeshFileBytes) {
      throw Error("its buffers must each hold something, and together at most {} bytes",
                  kMaxMeshFileBytes);
    }
    // tinygltf would turn a plus in a file's name into a space.
    if (const std::string uri = buffer.value("uri", ""); !uri.starts_with("data:")) {
      std::string escaped;
      for (const char letter : uri) {
        escaped += letter == '+' ? "%2B" : std::string(1, letter);
      }
      buffer["uri"] = escaped;
    }
  }
}

// glTF allows 4.0 for an index or a count, which tinygltf would refuse or take for none.
void make_whole_numbers_integers(Json& document) {
  constexpr double kLargestExact = 0x1p53;
  for (std::vector<Json*> pending{&document}; !pending.empty();) {
    Json& value = *pending.back();
    pending.pop_back();
    if (value.is_structured()) {
      for (Json& member : value) {
        pending.push_back(&member);
      }
    } else if (value.is_number_float()) {
      const auto number = value.get<double>();
      if (!std::signbit(number) && number < kLargestExact && number == std::floor(number)) {
        value = static_cast<std::uint64_t>(number);
      }
    }
  }
}

std::string geometry_json(std::string_view text) {
  refuse_deep_json(text);
  try {
    Json document = Json::parse(text);
    if (!document.at("asset").value("version", "").starts_with("2.")) {
      throw Error("only version 2 of glTF can be read");
    }
    refuse_unknown_extensions(document);
    Json kept;
    for (const char* key :
         {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "buffers"}) {
      kept[key] = std::move(document[key]);
    }
    drop_draco_indices(kept["meshes"]);
    prepare_buffers(kept["buffers"]);
    make_whole_numbers_integers(kept);
    return kept.dump();
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // starts with the library's "[error code] "
    throw Error("it is not valid glTF: {:.200}", what.substr(what.find(' ') + 1));
  }
}

tinygltf::FsCallbacks buffer_files() {
  return {
      // Saying no would send tinygltf to look in the working directory.
      .FileExists = [](const std::string& /*path*/, void* /*user*/) { return true; },
      .ExpandFilePath = [](const std::string& path, void* /*user*/) { return path; },
      .ReadWholeFile =
          [](std::vector<unsigned char>* bytes, std::string* /*error*/, const std::string& path,
             void* /*user*/) {
            const std::string content = read_file(path, kMaxMeshFileBytes);
            bytes->assign(content.begin(), content.end());
            return true;
          },
  };
}

}  // namespace

tinygltf::Model parse_gltf(std::string_view file, const std::filesystem::path& folder) {
  const GlbChunks chunks = split_glb(file);
  const std::string glb = join_glb({geometry_json(chunks.json), chunks.binary});
  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(buffer_files());
  tinygltf::Model model;
  std::string error;
  std::string warning;
  const bool loaded = loader.LoadBinaryFromMemory(
      &model, &error, &warning, reinterpret_cast<const unsigned char*>(glb.data()),
      static_cast<unsigned>(glb.size()), folder.string());
  // It leaves out a broken primitive and carries on, with only the error text to show for it.
  if (!loaded || !error.empty()) {
    throw Error("it is not valid glTF: {:.200}", error.substr(0, error.find('\n')));
  }
  decode_meshopt_views(model);
  return model;
}

int gltf_number(const tinygltf::Value& object, const char* key) {
  const double number =
      object.Has(key) && object.Get(key).IsNumber() ? object.Get(key).GetNumberAsDouble() : -1;
  if (!(number >= 0 && number <= kMaxMeshFileBytes)) {
    throw Error("an extension's '{}' is missing or out of range", key);
  }
  return static_cast<int>(number);
}

std::span<const std::uint8_t> gltf_view_bytes(const tinygltf::Model& model, int index) {
  const tinygltf::BufferView& view = gltf_entry(model.bufferViews, index, "buffer view");
  const auto& buffer = gltf_entry(model.buffers, view.buffer, "buffer").data;
  if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset) {
    throw Error("buffer view {} reaches past the end of its buffer", index);
  }
  return std::span(buffer).subspan(view.byteOffset, view.byteLength);
}

}  // namespace ghould
