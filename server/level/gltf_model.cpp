#include "server/level/gltf_model.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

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
    if (mentions("meshopt") || mentions("draco")) {
      throw Error("its geometry is compressed with {} ({}). Export it without compression",
                  mentions("draco") ? "Draco" : "meshopt", name);
    }
    if (!mentions("texture") && !mentions("material") && !mentions("lights") &&
        name != "KHR_mesh_quantization") {
      throw Error("it needs the extension {:?}. Export it without that", name);
    }
  }
  // Ignoring this one would quietly lose all but one copy of each mesh.
  constexpr const char* kInstancing = "EXT_mesh_gpu_instancing";
  const Json used = document.value("extensionsUsed", Json::array());
  if (std::find(used.begin(), used.end(), kInstancing) != used.end()) {
    throw Error("it uses {}. Export it without GPU instances", kInstancing);
  }
}

void prepare_buffers(Json& buffers) {
  double total_bytes = 0;
  for (Json& buffer : buffers) {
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
    prepare_buffers(kept["buffers"]);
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
  return model;
}

}  // namespace ghould
