#include "protocol/nav/surface_walk.h"
#include "tests/level/level_checks.h"

namespace ghould {
namespace {

// Two rooms that are joined by one opening, which is centred on `middle` in a wall along Z.
LevelBuilder two_rooms(Vec2 size, Vec2 middle, float opening, float thickness) {
  LevelBuilder rooms;
  rooms.floor({0, 0}, size)
      .box({middle.x - thickness / 2, 0, 0}, {middle.x + thickness / 2, 3, middle.y - opening / 2})
      .box({middle.x - thickness / 2, 0, middle.y + opening / 2},
           {middle.x + thickness / 2, 3, size.y});
  return rooms;
}

// Pushes at door 0 from both sides, and checks that it holds when shut and only then.
void expect_door_holds(const NavMesh& nav, Random& random, float least_distance) {
  const Door& door = nav.doors()[0];
  const DoorStates shut(nav);
  const auto depth = [&](Vec2 point) { return glm::dot(point - plan(door.centre), door.facing); };
  int stops = 0;
  for (const float side : {-1.0F, 1.0F}) {
    const Place start = place_at(nav, door.centre + at_height(door.facing * side * 1.5F, 0));
    const Vec2 beyond = plan(door.centre) - door.facing * side * 1.5F;
    ASSERT_LT(side * depth(slide(nav, start.polygon, plan(start.position), beyond).end), -1);
    Place place = start;
    for (int step = 0; step < 400; ++step) {
      const Vec2 aim = plan(door.centre) + direction_from_degrees(random_between(random, 0, 360)) *
                                               random_between(random, 0, door.width + 1);
      const Vec2 from = plan(place.position);
      const Walk walk =
          slide(nav, place.polygon, from, glm::mix(from, aim, random.fraction()), shut);
      place = nav.place_in(walk.polygon, walk.end);
      stops += walk.door == 0 ? 1 : 0;
      ASSERT_EQ(nav.room_of(place), nav.room_of(start));
      ASSERT_GT(side * depth(walk.end), least_distance);
    }
  }
  EXPECT_GT(stops, 20);
}

TEST(Doors, HoldAtAnyAngleAndOffset) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    const bool coarse = round % 4 == 3;
    const BakeSettings settings =
        coarse ? BakeSettings{0.3F, 0.2F, 0.6F, 2, 0.9F, 45} : BakeSettings{};
    const float opening = random_between(random, coarse ? 2.4F : 0.9F, 4);
    const float thickness = round % 5 == 0 ? 0 : random_between(random, 0.05F, 1);
    const float degrees = random_between(random, 0, 360);
    const Vec3 offset(random_between(random, -5000, 5000), random.fraction(), random.fraction());
    const Vec3 centre = turned({4, 0, 4}, degrees) + offset;
    const Vec3 askew = turned({0, 1, opening * random_between(random, -0.3F, 0.3F)}, degrees);
    const Level level = two_rooms({8, 8}, {4, 4}, opening, thickness)
                            .turn(degrees)
                            .move(offset)
                            .bake(settings, {door_marker(centre + askew, 90 + degrees)});
    EXPECT_NEAR(level.nav->doors()[0].width, opening, 0.01);
    EXPECT_LT(glm::distance(level.nav->doors()[0].centre, centre), 0.01);
    expect_door_holds(*level.nav, random, settings.agent_radius - 1.5F * settings.cell_size);
  }
}

TEST(Doors, HoldOnATileSeam) {
  Random random(2);
  // The level has two tiles, which meet at X = 30.
  for (int step = -7; step <= 7; ++step) {
    SCOPED_TRACE(step);
    const float x = 30 + 0.09F * static_cast<float>(step);
    const Level across = two_rooms({60, 6}, {x, 3}, 1, 0.2F).bake({}, {door_marker({x, 0, 3}, 90)});
    expect_door_holds(*across.nav, random, 0.25F);
    const Level along = two_rooms({6, 60}, {3, x}, 1, 0.2F).bake({}, {door_marker({3, 0, x}, 90)});
    expect_door_holds(*along.nav, random, 0.25F);
  }
}

TEST(Doors, LetOutWhoeverStandsInThem) {
  const Level level = two_rooms({8, 8}, {4, 4}, 1, 0.2F).bake({}, {door_marker({4, 0, 4}, 90)});
  const Place inside = level.nav->doors()[0].place;
  for (const float x : {1.0F, 7.0F}) {
    EXPECT_EQ(walk_straight(*level.nav, inside.polygon, plan(inside.position), {x, 4},
                            DoorStates(*level.nav))
                  .end,
              Vec2(x, 4));
  }
}

TEST(Doors, DivideAnIslandIntoRooms) {
  const Level level = two_rooms({12, 8}, {4, 4}, 1, 0.2F).bake({}, {door_marker({4, 0, 4}, 90)});
  const NavMesh& nav = *level.nav;
  ASSERT_EQ(nav.island_count(), 1);
  ASSERT_EQ(nav.room_count(), 3);
  const RoomId west = nav.room_of(place_at(nav, {1, 0, 1}));
  EXPECT_NEAR(nav.room_area(west), 3.2 * 7.3, 1.5);
  EXPECT_EQ(nav.room_area(nav.room_of(nav.doors()[0].place)), 0);
  Random random(3);
  for (int draw = 0; draw < 3000; ++draw) {
    ASSERT_EQ(nav.polygon(nav.random_place(0, random).polygon).door, kNoDoor);
    ASSERT_LT(nav.random_place_in_room(west, random).position.x, 4);
  }
  std::vector<std::uint8_t> allowed(3);
  allowed[west] = 1;
  for (const float x : {9.0F, 500.0F}) {
    EXPECT_NEAR(nav.nearest_in_rooms(allowed, {x, 0, 4}).position.x, 3.6, 0.1);
  }
}

TEST(Doors, BelongToOneStorey) {
  LevelBuilder house = two_rooms({8, 8}, {4, 4}, 1, 0.2F);
  const Level level = house.floor({0, 0}, {8, 8}, 3).bake({}, {door_marker({4, 0, 4}, 90)});
  const NavMesh& nav = *level.nav;
  EXPECT_EQ(nav.door_near(place_at(nav, {3, 0, 4.4F}), 1.1F), 0);
  EXPECT_EQ(nav.door_near(place_at(nav, {3, 0, 4.4F}), 0.9F), std::nullopt);
  const Place upstairs = place_at(nav, {3, 3, 4});
  EXPECT_EQ(nav.door_near(upstairs, 5), std::nullopt);
  EXPECT_FALSE(walk_straight(nav, upstairs.polygon, {3, 4}, {6, 4}, DoorStates(nav)).met_wall);
}

TEST(Doors, KeepTheirOwnPolygonsWhenATileHasHundreds) {
  std::vector<Marker> markers;
  for (int number = 0; number < 400; ++number) {
    const glm::ivec2 square(number % 20 + 1, number / 20 + 1);
    markers.push_back(door_marker(at_height(square * 2, 0), 0, 1));
    markers.back().open = number % 3 == 0;
  }
  const Level level = LevelBuilder().floor({0, 0}, {42, 42}).bake({}, markers);
  const DoorStates states(*level.nav);
  for (DoorId id = 0; id < 400; ++id) {
    const Place place = place_at(*level.nav, *markers[id].at);
    ASSERT_EQ(level.nav->polygon(place.polygon).door, id);
    ASSERT_EQ(level.nav->door_near(place, 3), id);
    ASSERT_EQ(states.is_shut(id), !markers[id].open);
  }
}

TEST(Doors, ThatDoNotFitAreRefusedWithTheirOrigin) {
  const auto refusal = [](const std::vector<Marker>& markers) {
    return error_from([&] { two_rooms({20, 20}, {10, 10}, 1, 0.2F).bake({}, markers); });
  };
  const Marker good = door_marker({10, 0, 10}, 90);
  EXPECT_EQ(refusal({good}), "no error");
  EXPECT_THAT(refusal({door_marker({10, 0, 10}, 0)}),
              AllOf(HasSubstr("a.toml:7: "), HasSubstr("'width'")));
  for (const Marker& bad : {good, door_marker({10, 0, 4}, 90), door_marker({5, 9, 5}, 90, 1),
                            door_marker({-9000, 0, 9000}, 90, 1)}) {
    EXPECT_THAT(refusal({good, bad}), HasSubstr("a.toml:7: the door covers no walkable floor"));
  }
}

}  // namespace
}  // namespace ghould
