#include "tests/level/gltf_fixture.h"

namespace ghould {
namespace {

TEST_F(Gltf, ReadsTheSameFromGltfAndGlb) {
  EXPECT_EQ(facing_area(read()), Vec3(0, 16, 0));
  EXPECT_EQ(load_level(folder.write("É.GLB", glb())).geometry, read());
  EXPECT_EQ(import_mesh(folder.write("b.gltf", "\xEF\xBB\xBF" + document.dump(2))).geometry,
            read());
}

TEST_F(Gltf, TakesFourPointZeroForFour) {
  const TriangleMesh clean = read();
  const json leaves = document.flatten();
  for (const auto& [pointer, value] : leaves.items()) {
    if (value.is_number()) {
      document[json::json_pointer(pointer)] = value.get<double>();
    }
  }
  EXPECT_EQ(read(), clean);
}

TEST_F(Gltf, ReadsQuantisedPositionsFromADataUri) {
  set("/extensionsRequired", R"(["KHR_mesh_quantization"])");
  set("/buffers/0", R"({"byteLength": 9,
                        "uri": "data:application/octet-stream;base64,AAAAAAD//wAA"})");
  set("/bufferViews", R"([{"buffer": 0, "byteLength": 9}])");
  set("/accessors", R"([{"bufferView": 0, "componentType": 5121, "normalized": true, "count": 3,
                         "type": "VEC3"}])");
  set("/meshes/0/primitives/0", R"({"attributes": {"POSITION": 0}})");
  EXPECT_EQ(facing_area(read()), Vec3(0, 0.5, 0));
}

TEST_F(Gltf, AppliesNestedTransformsToEachInstance) {
  set("/nodes", R"([
    {"translation": [100, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068], "scale": [2, 1, 1],
     "children": [1, 2]},
    {"mesh": 0},
    {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 10,5,0,1]},
    {"mesh": 0, "name": "in no scene"}])");
  const TriangleMesh mesh = read();
  ASSERT_EQ(mesh.vertices.size(), 8);
  EXPECT_LT(glm::distance(mesh.vertices[2], Vec3(104, 0, -8)), 1e-4);
  EXPECT_LT(glm::distance(mesh.vertices[6], Vec3(104, 5, -28)), 1e-4);
}

TEST_F(Gltf, KeepsAMirroredFloorFacingUp) {
  set("/nodes/0/scale", "[-1, 1, 1]");
  EXPECT_EQ(facing_area(read()), Vec3(0, 16, 0));
  set("/nodes", R"([{"scale": [1, 1, -1], "children": [1]}, {"scale": [-1, 1, 1], "mesh": 0}])");
  EXPECT_EQ(facing_area(read()), Vec3(0, 16, 0));
}

TEST_F(Gltf, PlacesEachGpuInstanceWithinItsNode) {
  set("/extensionsRequired", R"(["EXT_mesh_gpu_instancing"])");
  set("/nodes/0/translation", "[100, 0, 0]");
  json& lists = document["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
  lists["TRANSLATION"] = add_floats({0, 1, 0, 0, 5, 0}, 3);
  lists["ROTATION"] = add_floats({0, 0, 0, 1, 0, 0.7071068F, 0, 0.7071068F}, 4);
  lists["SCALE"] = add_floats({-1, 1, 1, 2, 1, 1}, 3);
  const TriangleMesh mesh = read();
  ASSERT_EQ(mesh.vertices.size(), 8);
  EXPECT_LT(glm::distance(mesh.vertices[2], Vec3(96, 1, 4)), 1e-4);
  EXPECT_LT(glm::distance(mesh.vertices[6], Vec3(104, 5, -8)), 1e-4);
  EXPECT_NEAR(facing_area(mesh).y, 48, 1e-3);
  lists["SCALE"] = add_floats({1, 1, 1}, 3);
  EXPECT_THAT(bake_refusal(save()), HasSubstr("of one length"));
}

TEST_F(Gltf, ReadsStripsAndFansAndSkipsLines) {
  set("/accessors/1/byteOffset", "12");
  set("/accessors/1/count", "4");
  set("/meshes/0/primitives", R"([{"attributes": {"POSITION": 0}, "indices": 1, "mode": 5},
                                  {"attributes": {"POSITION": 0}, "mode": 6},
                                  {"attributes": {"POSITION": 0}, "mode": 1}])");
  EXPECT_EQ(read().triangles.size(), 4);
  EXPECT_EQ(facing_area(read()), Vec3(0, 32, 0));
}

TEST_F(Gltf, AppliesASparseAccessor) {
  set("/accessors/0/sparse", sparse);
  EXPECT_THAT(read().vertices,
              testing::ElementsAre(Vec3(0), Vec3(0, 0, 4), Vec3(8, 0, 4), Vec3(4, 0, 0)));
  document["accessors"][0].erase("bufferView");
  EXPECT_THAT(read().vertices, testing::ElementsAre(Vec3(0), Vec3(0), Vec3(8, 0, 4), Vec3(0)));
}

TEST_F(Gltf, IgnoresTexturesAndMaterialsHoweverBroken) {
  set("/extensionsRequired", R"(["EXT_texture_webp", "KHR_materials_unlit"])");
  set("/images",
      R"([{"uri": "gone.webp"}, {"bufferView": 99}, {"uri": "data:image/png;base64,!"}])");
  set("/materials", "[7]");
  set("/meshes/0/primitives/0/material", "99");
  EXPECT_EQ(facing_area(read()), Vec3(0, 16, 0));
}

TEST_F(Gltf, NamesTheCauseOfEachFault) {
  set("/accessors/0/sparse", sparse);
  const json clean = document;
  for (const auto& [pointer, value, cause] : std::vector<std::array<const char*, 3>>{
           {"/extensionsRequired", R"(["KHR_meshopt_compression"])", "KHR_meshopt_compression"},
           {"/extensionsRequired", R"(["X_voxels"])", "X_voxels"},
           {"/asset/version", R"("1.0")", "version 2"},
           {"/scene", "3", "no scene 3"},
           {"/nodes/0/children", "[0]", "node 0 \"yard\": it is in the scene twice"},
           {"/nodes/0/children", "[-2]", "no node -2"},
           {"/nodes/0/mesh", "1", "no mesh 1"},
           {"/nodes/0/scale", "[1, 1]", "scale must be 3 numbers"},
           {"/nodes/0/scale", "[1e300, 1, 1]", "finite"},
           {"/meshes/0/primitives/0/attributes/POSITION", "7", "no accessor 7"},
           {"/meshes/0/primitives/0/attributes/POSITION", "1", "VEC3"},
           {"/meshes/0/primitives/1", "{}", "'attributes'"},
           {"/accessors/0/count", "3", "names vertex 3"},
           {"/accessors/0/count", "5", "does not fit"},
           {"/accessors/0/count", "4000000000", "too large"},
           {"/accessors/0/byteOffset", "18446744073709551612", "does not fit"},
           {"/accessors/0/sparse/count", "-1", "more elements"},
           {"/accessors/0/sparse/indices/byteOffset", "22", "does not have"},
           {"/accessors/0/sparse/values/byteOffset", "-4", "does not fit"},
           {"/accessors/1/componentType", "5126", "unsigned"},
           {"/bufferViews/0/byteStride", "8", "does not fit"},
           {"/bufferViews/1/byteLength", "33", "past the end"},
           {"/buffers/0/uri", R"("gone.bin")", "gone.bin: cannot read it"},
           {"/buffers/0/byteLength", "1e12", "at most"}}) {
    document = clean;
    set(pointer, value);
    EXPECT_THAT(bake_refusal(save()), AllOf(HasSubstr("a.gltf: "), HasSubstr(cause)));
  }
  EXPECT_THAT(bake_refusal("a.gltf", "{\n\"asset\": ?"), HasSubstr("line 2"));
  EXPECT_THAT(bake_refusal("a.gltf", std::string(100'000, '[')), HasSubstr("nested"));
}

TEST_F(Gltf, SurvivesACutOrCorruptedGlb) {
  set("/accessors/0/sparse", sparse);
  const std::string clean = glb();
  EXPECT_THAT(bake_refusal("a.glb", clean.substr(0, clean.size() - 4)), HasSubstr("cut short"));
  Random random(1);
  int refused = 0;
  for (std::size_t size = 0; size < clean.size(); ++size) {
    EXPECT_THROW(import_mesh(folder.write("a.glb", clean.substr(0, size))), Error);
    std::string file = clean;
    corrupt({reinterpret_cast<std::uint8_t*>(file.data()), file.size()}, random);
    refused += error_from([&] { import_mesh(folder.write("a.glb", file)); }) == "no error" ? 0 : 1;
  }
  EXPECT_THAT(refused, AllOf(testing::Gt(0), testing::Lt(clean.size())));
}

}  // namespace
}  // namespace ghould
