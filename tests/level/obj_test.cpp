#include "server/level/mesh_import.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

TriangleMesh obj_mesh(std::string_view text) {
  return import_mesh(TempDir().write("a.obj", text)).geometry;
}

// Reads one face. If every triangle faces its way and their areas add up, none strays outside.
void expect_covered(const std::vector<Vec2>& outline, float area, Vec3 across, Vec3 along) {
  std::string text;
  std::string face = "f";
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const Vec3 point = across * outline[corner].x + along * outline[corner].y;
    text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
    face += fmt::format(" {}", corner + 1);
  }
  const TriangleMesh mesh = obj_mesh(text + face);
  const Vec3 front = glm::cross(across, along);
  EXPECT_EQ(mesh.triangles.size(), outline.size() - 2);
  EXPECT_NEAR(glm::dot(facing_area(mesh), front), area, area * 1e-4);
  for (const TriangleIndices& triangle : mesh.triangles) {
    ASSERT_GE(glm::dot(area_normal(mesh.corners(triangle)), front), -1e-4);
  }
}

TEST(Obj, CoversConcaveFacesOfManySidesExactly) {
  Random random(1);
  for (int sides = 4; sides < 120; ++sides) {
    std::vector<Vec2> star;
    for (int corner = 0; corner < sides; ++corner) {
      const float degrees = -360.0F * static_cast<float>(corner) / static_cast<float>(sides);
      star.push_back(direction_from_degrees(degrees) * random_between(random, 1, 10));
    }
    float area = 0;
    for (int corner = 0; corner < sides; ++corner) {
      area += leftness(star[(corner + 1) % sides], star[corner]) / 2;
    }
    const Vec3 across = turned({1, 0, 0}, random_between(random, 0, 360));
    expect_covered(star, area, across, sides % 2 == 0 ? Vec3(0, 1, 0) : turned(across, 90));
  }
}

TEST(Obj, CoversFacesWithHolesAndCornersInLine) {
  std::vector<Vec2> ring{{0, 0}, {3, 0}, {6, 0}, {6, 6}, {6, 6}, {0, 6},
                         {0, 0}, {2, 2}, {2, 4}, {4, 4}, {4, 2}, {2, 2}};
  for (std::size_t start = 0; start < ring.size(); ++start) {
    std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    expect_covered(ring, 32, {0, 0, 1}, {1, 0, 0});
  }
}

TEST(Obj, ReadsTheSameMeshHoweverItWasSaved) {
  const TriangleMesh clean = obj_mesh("v 0 0 0\nv 0 0 4\nv 4 0 0\nf 1 2 3\n");
  for (const char* text : {
           "\xEF\xBB\xBFv 0 0 0\r\nv 0 0 4\r\nv 4 0 0\r\nf 1 2 3\r\n",
           "v 0 0 0\rv 0 0 4\rv 4 0 0\rf 1 2 3",
           "  v\t0.0  -0 +0 \n\n# note\nv 0 0 4e0 1\nv 4. 0 .0 1 0 0 # red\nf -3 -2 -1#\n",
           "mtllib C:\\é.mtl\nv 0 0 0\nv 0 0 4\nv 4 0 0\nvn 0 1 0\nl 1 2\nf 1/9 2//1 3/1/1",
           "v 0 0 \\\n0\nv 0 0 4\nv 4 0 0\nf 1 2\\\r\n3\n",
       }) {
    EXPECT_EQ(obj_mesh(text), clean) << text;
  }
}

TEST(Obj, NamesTheLineOfEachFault) {
  std::string long_face = "f";
  for (int corner = 0; corner < 1000; ++corner) {
    long_face += " 1 2 3";
  }
  for (const auto& [line, cause] :
       std::vector<std::pair<std::string, std::string>>{{"v 1 2", "three numbers"},
                                                        {"v 1 two 3", "\"two\" is not"},
                                                        {"v 1,5 2 3", "\"1,5\" is not"},
                                                        {"v +\xB4 0 0", "\"+?\" is not"},
                                                        {"v nan 0 0", "finite"},
                                                        {"v 1e99 0 0", "finite"},
                                                        {"f 1 2", "three corners"},
                                                        {"f 1 2 4", "vertex 4"},
                                                        {"f 0 1 2", "vertex 0"},
                                                        {"f -4 1 2", "vertex -4"},
                                                        {"f 1 2 x", "\"x\" is not"},
                                                        {"\x01\xFF\x1B", "plain text"},
                                                        {long_face, "at most 2000 corners"}}) {
    EXPECT_THAT(bake_refusal("a.obj", "v 0 0 0\r\nv 0 0 4\n\nv 4 0 0\n" + line + "\nf 1 2 3\n"),
                AllOf(HasSubstr("a.obj:5: "), HasSubstr(cause)));
  }
  EXPECT_THAT(bake_refusal("a.obj", "v 0 0 0\n"), HasSubstr("a.obj: the mesh is empty"));
}

}  // namespace
}  // namespace ghould
