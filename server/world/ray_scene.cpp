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

}  // namespace

RayScene::RayScene(const TriangleMesh& geometry) {
  RTCDevice device = rtcNewDevice(kSameOnEveryMachine);
  check(device);
  device_.reset(device, rtcReleaseDevice);
  scene_.reset(rtcNewScene(device), rtcReleaseScene);
  // Without this, a ray aimed at a shared edge can slip between its two triangles.
  rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);

  const std::shared_ptr<RTCGeometryTy> mesh(rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE),
                                            rtcReleaseGeometry);
  upload(device, mesh.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, geometry.vertices);
  upload(device, mesh.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, geometry.triangles);
  rtcCommitGeometry(mesh.get());
  rtcAttachGeometry(scene_.get(), mesh.get());
  rtcCommitScene(scene_.get());
  check(device);
}

bool RayScene::is_clear(Vec3 from, Vec3 to) const {
  const Vec3 along = to - from;
  RTCRay ray{.org_x = from.x,
             .org_y = from.y,
             .org_z = from.z,
             .dir_x = along.x,
             .dir_y = along.y,
             .dir_z = along.z,
             .tfar = 1,
             .mask = ~0U};
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcOccluded1(scene_.get(), &context, &ray);
  return ray.tfar > 0;  // a hit sets it to minus infinity
}

}  // namespace ghould
