#include "tests/level/gltf_fixture.h"

namespace ghould {
namespace {

class Compression : public testing::Test {
 protected:
  TriangleMesh unpack(const PackedGltf& file) const {
    return import_mesh(folder.write("a.glb", file.glb())).geometry;
  }

  static std::string refusal(PackedGltf file, const std::string& pointer, const json& value) {
    json document = json::parse(file.json);
    document[json::json_pointer(pointer)] = value;
    file.json = document.dump();
    return bake_refusal("a.glb", file.glb());
  }

  TempDir folder;
  TriangleMesh course = obstacle_course().mesh();
  std::array<PackedGltf, 4> files{meshopt_gltf(course), meshopt_gltf(course, true),
                                  draco_gltf(course), draco_gltf(course, true)};
};

TEST_F(Compression, GivesBackEachTriangleFacingTheSameWay) {
  for (const PackedGltf& file : files) {
    const TriangleMesh mesh = unpack(file);
    ASSERT_EQ(mesh.triangles.size(), course.triangles.size());
    for (const TriangleIndices& triangle : course.triangles) {
      const TriangleCorners wanted = course.corners(triangle);
      EXPECT_TRUE(std::ranges::any_of(mesh.triangles, [&](const TriangleIndices& other) {
        const TriangleCorners got = mesh.corners(other);
        return glm::distance(got[0] + got[1] + got[2], wanted[0] + wanted[1] + wanted[2]) < 0.002 &&
               glm::dot(area_normal(got), area_normal(wanted)) > 0;
      }));
    }
  }
}

TEST_F(Compression, NamesEachFaultOfMeshopt) {
  const std::string views = "/bufferViews/{}/extensions/EXT_meshopt_compression/{}";
  for (const auto& [view, key, value, cause] :
       std::vector<std::tuple<int, const char*, json, const char*>>{
           {0, "count", 900'000'000, "meshopt data is broken: a wrong count"},
           {0, "count", -1, "'count' is missing or out of range"},
           {0, "byteStride", 0, "a wrong stride"},
           {0, "byteStride", 260, "a wrong stride"},
           {0, "byteOffset", 1'000'000, "past the end"},
           {0, "byteOffset", 1, "cannot be decoded"},
           {0, "buffer", 9, "no buffer 9"},
           {0, "mode", 7, "unknown mode"},
           {0, "filter", "QUATERNION", "a wrong stride"},
           {0, "filter", "BLUR", "unknown filter"},
           {1, "count", 4, "a part of a triangle"},
           {1, "byteStride", 3, "a wrong stride"}}) {
    EXPECT_THAT(refusal(files[0], fmt::format(fmt::runtime(views), view, key), value),
                HasSubstr(cause));
  }
}

TEST_F(Compression, NamesEachFaultOfDraco) {
  const std::string extension = "/meshes/0/primitives/0/extensions/KHR_draco_mesh_compression";
  EXPECT_THAT(refusal(files[2], extension + "/attributes/POSITION", 5), HasSubstr("no positions"));
  EXPECT_THAT(refusal(files[2], extension + "/bufferView", 5), HasSubstr("no buffer view 5"));
  EXPECT_THAT(refusal(files[2], "/bufferViews/0/byteLength", 40),
              HasSubstr("Draco data is broken"));
}

TEST_F(Compression, RefusesADracoStreamThatClaimsABillionFaces) {
  constexpr std::size_t kHeaderSize = 11;
  const std::string billion = "\x80\x80\x80\x80\x04";
  files[2].binary.replace(kHeaderSize + 1, 1 + billion.size(), "\x09" + billion);
  files[3].binary.replace(kHeaderSize, billion.size(), billion);
  EXPECT_THAT(bake_refusal("a.glb", files[2].glb()), HasSubstr("too large: the limits"));
  EXPECT_THAT(bake_refusal("a.glb", files[3].glb()), HasSubstr("too large: the limits"));
}

TEST_F(Compression, SurvivesCorruptStreams) {
  Random random(1);
  for (const PackedGltf& clean : files) {
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
      PackedGltf file = clean;
      corrupt({reinterpret_cast<std::uint8_t*>(file.binary.data()), file.binary.size()}, random);
      refused += error_from([&] { check_mesh(unpack(file)); }) == "no error" ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
  }
}

}  // namespace
}  // namespace ghould
