#include "server/level/gltf_accessor.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include <glm/ext/vector_uint1.hpp>
#include <tiny_gltf.h>

#include "server/level/triangle_mesh.h"

namespace ghould {
namespace {

template <typename Stored>
double load_component(const std::uint8_t* bytes, bool normalized) {
  Stored value{};
  std::memcpy(&value, bytes, sizeof(value));
  const auto number = static_cast<double>(value);
  return normalized && std::is_integral_v<Stored>
             ? std::max(number / std::numeric_limits<Stored>::max(), -1.0)
             : number;
}

struct ComponentFormat {
  std::size_t size = 0;
  double (*load)(const std::uint8_t* bytes, bool normalized) = nullptr;
  bool can_index = false;
};

template <typename Stored>
constexpr ComponentFormat kFormat{sizeof(Stored), load_component<Stored>,
                                  std::is_unsigned_v<Stored>};

ComponentFormat component_format(int type) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return kFormat<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return kFormat<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return kFormat<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return kFormat<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return kFormat<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return kFormat<float>;
    default:
      throw Error("an accessor has the unknown component type {}", type);
  }
}

// Where some elements lie in a buffer view, and how they are stored.
struct ElementRun {
  int view = 0;
  std::size_t offset = 0;
  std::size_t count = 0;
  ComponentFormat format;
  bool normalized = false;
};

// `Element` is a glm vector.
template <typename Element>
std::vector<Element> read_run(const tinygltf::Model& model, const ElementRun& run) {
  const std::span<const std::uint8_t> content = gltf_view_bytes(model, run.view);
  const tinygltf::BufferView& view = model.bufferViews[run.view];
  const std::size_t size = run.format.size * Element::length();
  const std::size_t stride = view.byteStride == 0 ? size : view.byteStride;
  if (run.count > view.byteLength || run.offset > view.byteLength || stride < size ||
      (run.count > 0 && (run.count - 1) * stride + size > view.byteLength - run.offset)) {
    throw Error("an accessor does not fit in buffer view {}", run.view);
  }
  std::vector<Element> elements(run.count);
  for (std::size_t index = 0; index < run.count; ++index) {
    const std::uint8_t* bytes = &content[run.offset + index * stride];
    for (int part = 0; part < Element::length(); ++part) {
      elements[index][part] = static_cast<typename Element::value_type>(
          run.format.load(bytes + part * run.format.size, run.normalized));
    }
  }
  return elements;
}

ComponentFormat index_format(int type) {
  const ComponentFormat format = component_format(type);
  if (!format.can_index) {
    throw Error("indices must be unsigned whole numbers");
  }
  return format;
}

using IndexElement = glm::uvec1;

template <typename Element>
std::vector<Element> read_accessor(const tinygltf::Model& model, const tinygltf::Accessor& accessor,
                                   const ComponentFormat& format) {
  check_mesh_size(accessor.count, 0);
  std::vector<Element> elements =
      accessor.bufferView < 0
          ? std::vector<Element>(accessor.count, Element(0))
          : read_run<Element>(model, {accessor.bufferView, accessor.byteOffset, accessor.count,
                                      format, accessor.normalized});
  if (!accessor.sparse.isSparse) {
    return elements;
  }
  const auto& [signed_count, is_sparse, where, what] = accessor.sparse;
  const auto count = static_cast<std::size_t>(signed_count);
  if (count > elements.size()) {
    throw Error("a sparse accessor replaces more elements than it has");
  }
  const auto places =
      read_run<IndexElement>(model, {where.bufferView, static_cast<std::size_t>(where.byteOffset),
                                     count, index_format(where.componentType)});
  const auto values =
      read_run<Element>(model, {what.bufferView, static_cast<std::size_t>(what.byteOffset), count,
                                format, accessor.normalized});
  for (std::size_t change = 0; change < count; ++change) {
    if (places[change].x >= elements.size()) {
      throw Error("a sparse accessor replaces an element that it does not have");
    }
    elements[places[change].x] = values[change];
  }
  return elements;
}

}  // namespace

std::vector<Vec3> read_gltf_positions(const tinygltf::Model& model, int accessor) {
  const tinygltf::Accessor& positions = gltf_entry(model.accessors, accessor, "accessor");
  if (positions.type != TINYGLTF_TYPE_VEC3) {
    throw Error("accessor {} holds positions or scales, so it must be a VEC3", accessor);
  }
  return read_accessor<Vec3>(model, positions, component_format(positions.componentType));
}

std::vector<glm::vec4> read_gltf_rotations(const tinygltf::Model& model, int accessor) {
  const tinygltf::Accessor& rotations = gltf_entry(model.accessors, accessor, "accessor");
  if (rotations.type != TINYGLTF_TYPE_VEC4) {
    throw Error("accessor {} holds rotations, so it must be a VEC4", accessor);
  }
  return read_accessor<glm::vec4>(model, rotations, component_format(rotations.componentType));
}

std::vector<std::uint32_t> read_gltf_indices(const tinygltf::Model& model, int accessor) {
  const tinygltf::Accessor& source = gltf_entry(model.accessors, accessor, "accessor");
  if (source.type != TINYGLTF_TYPE_SCALAR) {
    throw Error("accessor {} holds indices, so it must be a SCALAR", accessor);
  }
  const auto elements =
      read_accessor<IndexElement>(model, source, index_format(source.componentType));
  std::vector<std::uint32_t> indices(elements.size());
  std::ranges::transform(elements, indices.begin(), [](IndexElement index) { return index.x; });
  return indices;
}

}  // namespace ghould
