#include "server/level/gltf_node.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include "server/level/gltf_accessor.h"

namespace ghould {
namespace {

// glTF puts a quaternion's real part last.
glm::dmat4 gltf_rotation(glm::dvec4 turn) {
  return glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
}

}  // namespace

glm::dmat4 gltf_local_transform(const tinygltf::Node& node) {
  const auto given = [](const std::vector<double>& numbers, std::size_t size, const char* key) {
    if (!numbers.empty() && numbers.size() != size) {
      throw Error("its {} must be {} numbers", key, size);
    }
    return !numbers.empty();
  };
  if (given(node.matrix, 16, "matrix")) {
    return glm::make_mat4(node.matrix.data());
  }
  glm::dmat4 transform(1);
  if (given(node.translation, 3, "translation")) {
    transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
  }
  if (given(node.rotation, 4, "rotation")) {
    transform *= gltf_rotation(glm::make_vec4(node.rotation.data()));
  }
  if (given(node.scale, 3, "scale")) {
    transform = glm::scale(transform, glm::make_vec3(node.scale.data()));
  }
  return transform;
}

std::vector<glm::dmat4> gltf_instances(const tinygltf::Model& model, const tinygltf::Node& node) {
  constexpr std::size_t kMostInstances = 1'000'000;
  std::vector<glm::dmat4> instances;
  const tinygltf::Value* extension = gltf_extension(node, kInstancingExtension);
  const auto apply = [&](const char* key, auto read, auto step) {
    if (extension == nullptr || !extension->Has("attributes") ||
        !extension->Get("attributes").Has(key)) {
      return;
    }
    const int accessor = gltf_number(extension->Get("attributes"), key);
    const std::size_t count = gltf_entry(model.accessors, accessor, "accessor").count;
    if (count == 0 || count > kMostInstances || (!instances.empty() && count != instances.size())) {
      throw Error("its instances' lists must be of one length, from 1 to {}", kMostInstances);
    }
    instances.resize(count, glm::dmat4(1));
    const auto values = read(model, accessor);
    for (std::size_t index = 0; index < count; ++index) {
      instances[index] = step(instances[index], values[index]);
    }
  };
  apply("TRANSLATION", read_gltf_positions,
        [](const glm::dmat4& so_far, glm::dvec3 move) { return glm::translate(so_far, move); });
  apply("ROTATION", read_gltf_rotations,
        [](const glm::dmat4& so_far, glm::dvec4 turn) { return so_far * gltf_rotation(turn); });
  apply("SCALE", read_gltf_positions,
        [](const glm::dmat4& so_far, glm::dvec3 scale) { return glm::scale(so_far, scale); });
  return instances.empty() ? std::vector{glm::dmat4(1)} : instances;
}

Properties gltf_properties(const tinygltf::Node& node) {
  Properties properties;
  for (const std::string& key : node.extras.Keys()) {
    const tinygltf::Value& value = node.extras.Get(key);
    if (value.IsString()) {
      properties[key] = value.Get<std::string>();
    } else if (value.IsNumber()) {
      properties[key] = fmt::to_string(value.GetNumberAsDouble());
    } else if (value.IsBool()) {
      properties[key] = fmt::to_string(value.Get<bool>());
    }
  }
  return properties;
}

}  // namespace ghould
