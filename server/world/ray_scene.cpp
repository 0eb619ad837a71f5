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
  explicit Query(const DoorStates& states) : doors(states) { rtcInitIntersectContext(this); }
  const DoorStates& doors;
};

void pass_open_doors(const RTCFilterFunctionNArguments* hit) {
  const auto door = static_cast<DoorId>(RTCHitN_primID(hit->hit, hit->N, 0) / 2);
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

void attach(RTCDevice device, RTCScene scene, const TriangleMesh& mesh, RTCFilterFunctionN filter) {
  const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE),
                                                rtcReleaseGeometry);
  upload(device, geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.vertices);
  upload(device, geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh.triangles);
  rtcSetGeometryIntersectFilterFunction(geometry.get(), filter);
  rtcSetGeometryOccludedFilterFunction(geometry.get(), filter);
  rtcCommitGeometry(geometry.get());
  rtcAttachGeometry(scene, geometry.get());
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

}  // namespace

RayScene::RayScene(const TriangleMesh& geometry, std::span<const Door> doors) {
  RTCDevice device = rtcNewDevice(kSameOnEveryMachine);
  check(device);
  device_.reset(device, rtcReleaseDevice);
  scene_.reset(rtcNewScene(device), rtcReleaseScene);
  // Without this, a ray aimed at a shared edge can slip between its two triangles.
  rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
  attach(device, scene_.get(), geometry, nullptr);
  if (!doors.empty()) {
    attach(device, scene_.get(), leaves_of(doors), pass_open_doors);
  }
  rtcCommitScene(scene_.get());
  check(device);
}

bool RayScene::is_clear(Vec3 from, Vec3 to, const DoorStates& doors) const {
  RTCRay ray = ray_between(from, to);
  Query query(doors);
  rtcOccluded1(scene_.get(), &query, &ray);
  return ray.tfar > 0;  // a hit sets it to minus infinity
}

float RayScene::clear_share(Vec3 from, Vec3 to, const DoorStates& doors) const {
  RTCRayHit found{.ray = ray_between(from, to), .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
  Query query(doors);
  rtcIntersect1(scene_.get(), &query, &found);
  return found.ray.tfar;
}

}  // namespace ghould
