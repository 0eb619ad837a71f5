#!/usr/bin/env python3
"""A fighting floor of 50 by 50 m, open to the sky. X runs to the right and Z downwards.

    0            19          31           50
  0 +------------+-----------+------------+
    |            D  bunker   D            |     D  door
  6 |            +-----------+            |     o  pillar
    |      o        o     o        o      |     v  drop
    |                floor                |     H  ladder
    |      o        o     o        o      |
 37 | stairs                       stairs |
 43 +---------v--------H--------v---------+
    |               gallery               |
 50 +-------------------------------------+
"""

from blocks import Level, Rect, run
from building import Door, Storey

GALLERY_HEIGHT = 3.5
OUTLINE = Rect(0, 0, 50, 50)
BUNKER = Rect(19, 0, 31, 6)
GALLERY = Rect(0, 43, 50, 50)


def build_shell(ground: Storey, upper: Storey) -> None:
    ground.floor("arena", OUTLINE)
    ground.walls([OUTLINE, BUNKER], [Door(19, 3, leaf="shut"), Door(31, 3, leaf="shut")])
    ground.ceiling(BUNKER)
    upper.walls([OUTLINE], [])


def build_gallery(ground: Storey, upper: Storey) -> None:
    """Its parapet has gaps for two flights of stairs, two drops and a ladder."""
    x: float
    upper.floor("gallery", GALLERY)
    for x in 0, 47:
        ground.stairs("gallery_stairs", Rect(x, 37, x + 3, 43))
    for start, end in (3, 13), (15, 24.3), (25.7, 35), (37, 47):
        upper.low_cover("gallery_parapet", Rect(start, 43, end, 43.1))
    for x in 9, 19, 30.4, 40.4:
        ground.pillar("gallery_columns", Rect(x, 43, x + 0.6, 43.6))
    for name, x in ("west_drop", 14), ("east_drop", 36):
        ground.level.marker("link", name, upper.at(x, 43.5), type="drop", to=ground.at(x, 41.5))
    ground.level.marker("link", "ladder", ground.at(25, 42.6), type="ladder", to=upper.at(25, 43.5))


def place_cover(ground: Storey) -> None:
    """Pillars stop a charge and a shot. Nothing is deep enough to stand on."""
    x: float
    for x in 9, 19, 31, 41:
        for z in 16, 31:
            ground.pillar("pillars", Rect(x - 0.9, z - 0.35, x + 0.9, z + 0.35))
            ground.pillar("pillars", Rect(x - 0.25, z - 0.9, x + 0.25, z + 0.9))
    for x, z in (12, 9), (34, 9), (23, 12), (3, 23), (43, 23), (23, 35), (8, 38), (38, 38):
        ground.low_cover("barriers", Rect(x, z, x + 4, z + 0.6))
    for x in 15, 34.4:
        ground.low_cover("barriers", Rect(x, 21.5, x + 0.6, 25.5))


def place_markers(level: Level, ground: Storey, upper: Storey) -> None:
    ground.spawns([(22, 2.5), (24, 2.5), (26, 2.5), (28, 2.5)], facing=0)

    # No patrol comes near enough to the bunker to notice who is in it.
    ground.route("floor", [(7, 20), (25, 20), (43, 20), (44, 34), (25, 29), (6, 34)])
    upper.route("gallery", [(6, 45), (20, 47), (30, 45), (44, 47)])
    for name, x, z in ("west", 12, 27), ("east", 38, 27), ("undercroft", 25, 47):
        level.marker("monster", f"{name}_brute", ground.at(x, z), type="brute", facing=180)
    for kind, name, at, route in [
        ("charger", "west_charger", ground.at(14, 35), "floor"),
        ("charger", "east_charger", ground.at(36, 35), "floor"),
        ("shooter", "floor_shooter", ground.at(25, 32), "floor"),
        ("shooter", "west_shooter", upper.at(10, 46), "gallery"),
        ("shooter", "east_shooter", upper.at(40, 46), "gallery"),
    ]:
        level.marker("monster", name, at, type=kind, facing=180, route=route)


def arena() -> Level:
    level = Level("arena")
    ground = Storey(level, "ground", 0, GALLERY_HEIGHT)
    upper = Storey(level, "upper", ground.top, GALLERY_HEIGHT)
    build_shell(ground, upper)
    build_gallery(ground, upper)
    place_cover(ground)
    place_markers(level, ground, upper)
    return level


if __name__ == "__main__":
    run(arena())
