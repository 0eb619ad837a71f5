#pragma once

#include <cstdint>
#include <span>

#include "protocol/geometry.h"
#include "wire/nav_mesh_generated.h"

namespace ghould {

// Checks all of a nav_mesh.fbs buffer but the insides of its tiles. Throws Error.
const wire::NavMesh& open_nav_buffer(std::span<const std::uint8_t> bytes);

// Throws Error, saying that the navmesh is damaged.
void require_sound(bool holds, const char* otherwise);
void require_in_range(Vec3 point);

inline Vec3 to_vec3(const wire::Point& point) {
  return {point.x(), point.y(), point.z()};
}

inline wire::Point to_point(Vec3 point) {
  return {point.x, point.y, point.z};
}

// The entries of a list that may have been left out.
template <typename Struct>
std::span<const Struct> entries_of(const flatbuffers::Vector<const Struct*>* list) {
  return list == nullptr ? std::span<const Struct>()
                         : std::span(reinterpret_cast<const Struct*>(list->Data()), list->size());
}

}  // namespace ghould
