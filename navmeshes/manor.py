#!/usr/bin/env python3
"""A manor of two storeys, 40 by 30 m. Every room has two ways out, so a chase can go in loops.

Both storeys have this plan. X runs to the right and Z downwards.

    0          11  14            26  29        36  40
  0 +-----------+---+-------------+---+-------------+
    | library   | w |             | e | parlour     |
  9 +-----------+ e |    hall     | a +-------------+
    | dining    | s |    stairs   | s | music room  |
 18 +-----------+ t +-------------+ t +-------------+
    |                   passage                     |
 21 +-------------+-------+-------------+-----+-----+
    | kitchen     | pantry| conservatory|store|stair|
 30 +-------------+-------+-------------+-----+-----+
"""

from blocks import Level, Rect, run
from building import Door, Storey

STOREY_HEIGHT = 3.5
OUTLINE = Rect(0, 0, 40, 30)
HALL = Rect(14, 0, 26, 18)
STAIRWELL = Rect(36, 21, 40, 30)
CORRIDORS = {
    "west_corridor": Rect(11, 0, 14, 18),
    "east_corridor": Rect(26, 0, 29, 18),
    "passage": Rect(0, 18, 40, 21),
}
# The name below, the name above, and the plan that they share.
ROOMS = [
    ("library", "study", Rect(0, 0, 11, 9)),
    ("dining_room", "master_bedroom", Rect(0, 9, 11, 18)),
    ("parlour", "nursery", Rect(29, 0, 40, 9)),
    ("music_room", "guest_room", Rect(29, 9, 40, 18)),
    ("kitchen", "dormitory", Rect(0, 21, 12, 30)),
    ("pantry", "linen_room", Rect(12, 21, 18, 30)),
    ("conservatory", "gallery", Rect(18, 21, 30, 30)),
    ("store", "box_room", Rect(30, 21, 36, 30)),
]
WALLED = [HALL, STAIRWELL, *CORRIDORS.values(), *(plan for _, _, plan in ROOMS)]

# Doorways are staggered, so that few lines of sight cross more than one room.
SHARED_DOORS = [
    Door(12.5, 18, 2.4), Door(27.5, 18, 2.4),
    Door(11, 2, leaf="open"), Door(2, 9), Door(11, 12), Door(6, 18, leaf="open"),
    Door(29, 7, leaf="open"), Door(38, 9), Door(33, 18),
    Door(3, 21, leaf="open"), Door(12, 28), Door(16, 21, leaf="shut"), Door(18, 24),
    Door(24, 21, 2), Door(30, 28), Door(35, 21), Door(37.1, 21),
]
GROUND_DOORS = [Door(14, 6, 2), Door(26, 3, 2), Door(16, 18, 2), Door(26, 15), Door(36, 26)]
UPPER_DOORS = [Door(14, 5), Door(26, 3), Door(20, 18, 2.4), Door(29, 13), Door(36, 28.5)]


def build_shell(ground: Storey, upper: Storey) -> None:
    ground.floor("ground", OUTLINE)
    ground.walls(WALLED, SHARED_DOORS + GROUND_DOORS)
    upper.walls(WALLED, SHARED_DOORS + UPPER_DOORS)
    upper.ceiling(OUTLINE)
    for name, plan in CORRIDORS.items():
        upper.floor(f"upper_{name}", plan)
    for _, name, plan in ROOMS:
        upper.floor(name, plan)


def build_hall(ground: Storey, upper: Storey) -> None:
    """Open to the roof, with a balcony round three sides and the main stairs in the middle."""
    ground.stairs("main_stairs", Rect(18.5, 9, 21.5, 15))
    for plan in Rect(14, 0, 16.5, 15), Rect(23.5, 0, 26, 15), Rect(14, 15, 26, 18):
        upper.floor("balcony", plan)
    for plan in (Rect(16.4, 0, 16.5, 6.5), Rect(16.4, 8, 16.5, 15.1), Rect(16.5, 15, 18.5, 15.1),
                 Rect(21.5, 15, 23.5, 15.1), Rect(23.5, 0, 23.6, 15.1)):
        upper.low_cover("balcony_parapet", plan)
    ground.level.marker("link", "broken_parapet", upper.at(16, 7.25), type="drop",
                        to=ground.at(17.6, 7.25))
    for x in 16, 23.4:
        for z in 4, 10:
            ground.pillar("hall_columns", Rect(x, z, x + 0.6, z + 0.6))
    ground.low_cover("hall_table", Rect(18.8, 3.6, 21.2, 4.3))


def build_stairwell(ground: Storey, upper: Storey) -> None:
    ground.stairs("back_stairs", Rect(38.2, 22.5, 40, 28.5))
    ground.pillar("back_stairs", Rect(38.2, 28.5, 40, 30))
    for plan in Rect(36, 21, 38.2, 30), Rect(38.2, 28.5, 40, 30):
        upper.floor("back_landing", plan)
    upper.low_cover("back_landing_parapet", Rect(38.1, 21, 38.2, 28.4))


def furnish(ground: Storey, upper: Storey) -> None:
    """Nothing is deep enough to stand on, so all of the floor is connected."""
    for x in 3, 6.5:
        ground.tall_cover("bookcases", Rect(x, 2.2, x + 0.6, 6.8))
    ground.low_cover("dining_table", Rect(3, 13.1, 8, 13.8))
    ground.low_cover("parlour_sofa", Rect(33, 3, 33.7, 6))
    ground.low_cover("piano", Rect(34, 12.5, 36.4, 13.2))
    ground.tall_cover("music_room_screen", Rect(31.5, 14, 31.7, 16))
    ground.low_cover("kitchen_counters", Rect(3, 24, 9, 24.7))
    ground.low_cover("kitchen_counters", Rect(5, 27, 9, 27.7))
    ground.tall_cover("pantry_shelves", Rect(14.6, 24, 15.2, 28))
    for x, z in (20.5, 24), (25, 24), (22.5, 27):
        ground.low_cover("planters", Rect(x, z, x + 3, z + 0.7))
    ground.low_cover("crates", Rect(32, 23.5, 32.7, 26.5))
    ground.low_cover("passage_chest", Rect(20, 20.2, 22, 20.85))

    upper.low_cover("desk", Rect(4, 4, 7, 4.7))
    upper.tall_cover("wardrobe", Rect(4, 12, 4.7, 15.5))
    upper.low_cover("dresser", Rect(7, 14.5, 9, 15.2))
    upper.low_cover("cot", Rect(33.5, 3.5, 35.5, 4.2))
    upper.low_cover("guest_bed", Rect(35, 13, 37.2, 13.7))
    for x in 2.5, 5.5, 8.5:
        upper.low_cover("bunks", Rect(x, 24.5, x + 0.7, 27))
    upper.tall_cover("linen_press", Rect(14, 25.5, 16, 26.1))
    for x in 21.5, 26:
        upper.tall_cover("picture_screens", Rect(x, 23.5, x + 0.3, 27.5))
    upper.low_cover("trunks", Rect(32, 24.5, 34, 25.2))


def place_markers(level: Level, ground: Storey, upper: Storey) -> None:
    ground.spawns([(36, 2.5), (38, 2.5), (36, 5), (38, 5)], facing=270)

    # One ghoul walks the whole house, apart from the parlour, where the players start.
    for name, at in {
        "hall": ground.at(20, 6.5),
        "library": ground.at(9, 5),
        "dining_room": ground.at(5.5, 11),
        "kitchen": ground.at(2, 27),
        "conservatory": ground.at(27.5, 27),
        "music_room": ground.at(37, 16),
        "back_stairs": ground.at(37, 24),
        "balcony": upper.at(20, 16.5),
        "gallery": upper.at(24, 26),
    }.items():
        level.marker("patrol", name, at)
    level.marker("monster", "house_ghoul", ground.at(10.5, 23), type="ghoul", facing=270)

    # The other keeps to the bedrooms.
    for name, at in {
        "study": upper.at(5, 2),
        "master_bedroom": upper.at(7.5, 11.5),
        "dormitory": upper.at(10.5, 23),
        "guest_room": upper.at(33, 15),
        "nursery": upper.at(37, 6),
    }.items():
        level.marker("patrol", name, at, route="bedrooms")
    level.marker("monster", "bedroom_ghoul", upper.at(2, 15), type="ghoul", route="bedrooms")

    level.marker("monster", "wanderer", ground.at(1.5, 4), type="wanderer")
    level.marker("monster", "fast_wanderer", upper.at(4, 28.5), type="fast_wanderer")


def place_goals(level: Level, ground: Storey, upper: Storey) -> None:
    """For the escape mode. The way out is at the far corner from where the players start."""
    for name, at in {
        "library_key": ground.at(5, 4.5),
        "pantry_key": ground.at(13.3, 25),
        "study_key": upper.at(2, 6.5),
        "gallery_key": upper.at(28, 27),
        "nursery_key": upper.at(31.5, 2),
    }.items():
        level.marker("pickup", name, at)
    level.marker("exit", "kitchen_door", ground.at(2, 28.5))


def manor() -> Level:
    level = Level("manor")
    ground = Storey(level, "ground", 0, STOREY_HEIGHT)
    upper = Storey(level, "upper", ground.top, STOREY_HEIGHT)
    build_shell(ground, upper)
    build_hall(ground, upper)
    build_stairwell(ground, upper)
    furnish(ground, upper)
    place_markers(level, ground, upper)
    place_goals(level, ground, upper)
    return level


if __name__ == "__main__":
    run(manor())
