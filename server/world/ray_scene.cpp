#include "server/world/ray_scene.h"

#include <algorithm>

#include <embree3/rtcore.h>

#include "protocol/error.h"

namespace ghould {
namespace {

// Embree's answers otherwise differ between CPUs. While the device lives, `threads` also caps
// oneTBB for the whole process, so bake levels before making a scene.
constexpr const char* kSameOnEveryMachine = "threads=1,max_isa=sse2";

void check(RTCDevice device) {
  if (const RTCError error = rtcGetDeviceError(device); error != RTC_ERROR_NONE) {
    throw Error("Embree could not take the level's geometry (error {})", static_cast<int>(error));
  }
}

template <typename Element>
void upload(RTCDevice device, RTCGeometry geometry, RTCBufferType type, RTCFormat format,
            const std::vector<Element>& elements) {
  void* buffer =
      rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Element), elements.size());
  check(device);
  std::ranges::copy(elements, static_cast<Element*>(buffer));
}

// Every match shares the scene, so each query brings its own doors.
struct Query : RTCIntersectContext {
  Query(const DoorStates& states, Blocks stopper) : doors(states), stopped_by(stopper) {
    rtcInitIntersectContext(this);
  }
  const DoorStates& doors;
  Blocks stopped_by;  // besides what blocks both
};

constexpr unsigned kLeavesId = 3;
constexpr unsigned kTrianglesInLeaf = 2;

void pass_other_blockers(const RTCFilterFunctionNArguments* hit) {
  const auto blocks = static_cast<Blocks>(RTCHitN_geomID(hit->hit, hit->N, 0));
  if (blocks != static_cast<const Query*>(hit->context)->stopped_by) {
    hit->valid[0] = 0;
  }
}

void pass_open_doors(const RTCFilterFunctionNArguments* hit) {
  const auto door = static_cast<DoorId>(RTCHitN_primID(hit->hit, hit->N, 0) / kTrianglesInLeaf);
  if (!static_cast<const Query*>(hit->context)->doors.is_shut(door)) {
    hit->valid[0] = 0;
  }
}

// Two triangles for each, a little larger than the opening so that no ray slips round the edge.
TriangleMesh leaves_of(std::span<const Door> doors) {
  constexpr float kOverlap = 0.1F;
  TriangleMesh leaves;
  for (const Door& door : doors) {
    const Vec3 half = at_height(door.half_leaf() * (1 + 2 * kOverlap / door.width), 0);
    const Vec3 foot = raised(door.centre, -kOverlap);
    const Vec3 top = raised(door.centre, door.height + kOverlap);
    const auto first = static_cast<std::uint32_t>(leaves.vertices.size());
    leaves.vertices.insert(leaves.vertices.end(),
                           {foot - half, foot + half, top + half, top - half});
    leaves.triangles.push_back({first, first + 1, first + 2});
    leaves.triangles.push_back({first, first + 2, first + 3});
  }
  return leaves;
}

void attach(RTCDevice device, RTCScene scene, unsigned id, const TriangleMesh& mesh,
            RTCFilterFunctionN filter) {
  if (mesh.triangles.empty()) {
    return;
  }
  const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE),
                                                rtcReleaseGeometry);
  upload(device, geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.vertices);
  upload(device, geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
  rtcSetGeometryIntersectFilterFunction(geometry.get(), filter);
  rtcSetGeometryOccludedFilterFunction(geometry.get(), filter);
  rtcCommitGeometry(geometry.get());
  rtcAttachGeometryByID(scene, geometry.get(), id);
}

RTCRay ray_between(Vec3 from, Vec3 to) {
  const Vec3 along = to - from;
  return {.org_x = from.x,
          .org_y = from.y,
          .org_z = from.z,
          .dir_x = along.x,
          .dir_y = along.y,
          .dir_z = along.z,
          .tfar = 1,
          .mask = ~0U};
}

bool misses_all(RTCScene scene, Vec3 from, Vec3 to, Query query) {
  RTCRay ray = ray_between(from, to);
  rtcOccluded1(scene, &query, &ray);
  return ray.tfar > 0;  // a hit sets it to minus infinity
}

RTCRayHit first_hit(RTCScene scene, Vec3 from, Vec3 to, Query query) {
  RTCRayHit found{.ray = ray_between(from, to), .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
  rtcIntersect1(scene, &query, &found);
  return found;
}

}  // namespace

RayScene::RayScene(const TriangleMesh& geometry, std::span<const Door> doors) {
  RTCDevice device = rtcNewDevice(kSameOnEveryMachine);
  check(device);
  device_.reset(device, rtcReleaseDevice);
  scene_.reset(rtcNewScene(device), rtcReleaseScene);
  // Without this, a ray aimed at a shared edge can slip between its two triangles.
  rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
  for (const Blocks blocks : {Blocks::both, Blocks::walking, Blocks::sight}) {
    const auto id = static_cast<unsigned>(blocks);
    TriangleMesh mesh = geometry.only([&](const Part& part) { return part.blocks == blocks; });
    attach(device, scene_.get(), id, mesh, blocks == Blocks::both ? nullptr : pass_other_blockers);
    if (blocks != Blocks::walking) {
      panel_ids_[id] = panels_.add(mesh, false);
    }
    parts_[id] = std::move(mesh.parts);
  }
  const TriangleMesh leaves = leaves_of(doors);
  attach(device, scene_.get(), kLeavesId, leaves, pass_open_doors);
  panel_ids_[kLeavesId] = panels_.add(leaves, true);
  rtcCommitScene(scene_.get());
  check(device);
}

bool RayScene::is_clear(Vec3 from, Vec3 to, const DoorStates& doors) const {
  return misses_all(scene_.get(), from, to, {doors, Blocks::sight});
}

bool RayScene::is_open(Vec3 from, Vec3 to, const DoorStates& doors) const {
  return misses_all(scene_.get(), from, to, {doors, Blocks::walking});
}

std::optional<Obstacle> RayScene::first_obstacle(Vec3 from, Vec3 to,
                                                 const DoorStates& doors) const {
  const auto [ray, hit] = first_hit(scene_.get(), from, to, {doors, Blocks::sight});
  if (hit.geomID == RTC_INVALID_GEOMETRY_ID) {
    return std::nullopt;
  }
  if (hit.geomID == kLeavesId) {
    return Obstacle{.share = ray.tfar, .door = static_cast<DoorId>(hit.primID / kTrianglesInLeaf)};
  }
  return Obstacle{.share = ray.tfar, .name = part_holding(parts_[hit.geomID], hit.primID).name};
}

std::optional<PanelId> RayScene::any_obstacle(Vec3 from, Vec3 to, const DoorStates& doors) const {
  const RTCHit hit = first_hit(scene_.get(), from, to, {doors, Blocks::sight}).hit;
  if (hit.geomID == RTC_INVALID_GEOMETRY_ID) {
    return std::nullopt;
  }
  return panel_ids_[hit.geomID][hit.primID];
}

float RayScene::clear_share(Vec3 from, Vec3 to, const DoorStates& doors) const {
  return first_hit(scene_.get(), from, to, {doors, Blocks::walking}).ray.tfar;
}

}  // namespace ghould
