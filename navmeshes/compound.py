#!/usr/bin/env python3
"""A guarded compound of 60 by 60 m. X runs to the right and Z downwards.

    0                    30                    60
  0 +------------------------------------------+
    |                   road                   |
  6 +------------------ gate ------------------+
    |  +-------+----+        +-----+--------+  |
    |  | bunks |mess|  north |lobby| office |  |
    |  +-------+----+  yard  |     +----+---+  |
    |                        +-----+----+-V-+  |     D  door
 28 +- -----------------    -----------------D-+     V  vent
    |  +---------+---+                         |     H  ladder to the roof
    |  |warehouse|   v  south        +------+  |     v  drop from it
    |  +------H--+---+  yard         | shed |  |
    |                                +------+  |
 52 +--V-------------------------D-------------+
    | players            lane                  |
 60 +------------------------------------------+
"""

from blocks import Level, Rect, run
from building import WALL_THICKNESS, Door, Storey

WALL_HEIGHT = 3.5
LENS_HEIGHT = 2.5
OUTLINE = Rect(0, 0, 60, 60)
YARDS = [Rect(0, 6, 60, 28), Rect(0, 28, 60, 52)]
BARRACKS = [Rect(5, 11, 15, 21), Rect(15, 11, 23, 21)]
OFFICES = [Rect(37, 11, 43, 24), Rect(43, 11, 55, 18), Rect(43, 18, 49, 24), Rect(49, 18, 55, 24)]
WAREHOUSE = [Rect(6, 32, 19, 45), Rect(19, 32, 24, 45)]
SHED = Rect(47, 36, 55, 44)

DOORS = [
    # The gates.
    Door(30, 6, 4), Door(30, 28, 4), Door(2.5, 28, 2), Door(57.5, 28, leaf="shut"),
    Door(40, 52, 2, "shut"),
    # The barracks.
    Door(10, 21, leaf="shut"), Door(15, 14, leaf="open"), Door(23, 17, leaf="open"),
    # The offices. The archive, in the far corner, has one door and the vent.
    Door(37, 15, 2, "open"), Door(40, 24, leaf="shut"), Door(43, 13, leaf="shut"),
    Door(43, 21, leaf="open"), Door(46, 18, leaf="shut"), Door(52, 18, leaf="shut"),
    # The warehouse and the shed.
    Door(12, 32, 3, "open"), Door(9, 45, leaf="shut"), Door(19, 42), Door(24, 35, leaf="shut"),
    Door(47, 40, leaf="shut"), Door(52, 36, leaf="open"),
]


def build(level: Level, ground: Storey, roof: Storey) -> None:
    ground.floor("ground", OUTLINE)
    ground.walls([OUTLINE, *YARDS, *BARRACKS, *OFFICES, *WAREHOUSE, SHED], DOORS)
    for plan in *BARRACKS, *OFFICES, SHED:
        ground.ceiling(plan)
    # Only this roof can be walked on. No guard's round goes there.
    eaves = WALL_THICKNESS / 2
    roof.floor("warehouse_roof", Rect(6 - eaves, 32 - eaves, 24 + eaves, 45 + eaves))
    roof.low_cover("roof_ducts", Rect(11, 35, 18, 35.6))

    level.marker("link", "culvert", ground.at(4, 52.8), type="vent", to=ground.at(4, 51.2))
    level.marker("link", "archive_vent", ground.at(53, 24.8), type="vent", to=ground.at(53, 23.2))
    level.marker("link", "roof_ladder", ground.at(15, 45.7), type="ladder", to=roof.at(15, 44.5))
    level.marker("link", "roof_drop", roof.at(23.5, 39), type="drop", to=ground.at(25.5, 39))


def furnish(ground: Storey) -> None:
    """Nothing is deep enough to stand on."""
    x: float
    for x, z in (6, 49), (19, 48), (27, 46), (35, 41), (39, 33), (25, 23), (32, 12), (46, 47):
        ground.low_cover("crates", Rect(x, z, x + 3, z + 0.7))
    for x, z in (28, 33), (42, 42), (33.5, 19), (26, 9):
        ground.low_cover("barriers", Rect(x, z, x + 0.7, z + 3))
    ground.tall_cover("hoarding", Rect(32, 44.5, 32.4, 48))
    for x in 7, 9.5, 12:
        ground.low_cover("bunks", Rect(x, 12.5, x + 0.7, 15))
    ground.low_cover("mess_table", Rect(17, 18.5, 21, 19.2))
    ground.low_cover("desks", Rect(47, 13, 52, 13.7))
    ground.low_cover("radio_desk", Rect(46, 22, 48, 22.7))
    ground.tall_cover("archive_shelves", Rect(51, 20.5, 53.5, 21.1))
    for z in 36, 40:
        ground.tall_cover("racks", Rect(9, z, 16, z + 0.7))
    ground.low_cover("generator", Rect(50, 40, 53, 40.7))


def place_people(level: Level, ground: Storey) -> None:
    # Nobody's round or post is in the lane, and its one door is shut.
    ground.spawns([(7, 55), (9, 55), (7, 57.5), (9, 57.5)], facing=270)

    rounds: dict[str, list[tuple[float, float]]] = {
        "barracks_round": [(2.5, 8.5), (24.5, 8.5), (24, 25), (2.5, 25)],
        "offices_round": [(57.5, 26), (35.5, 26), (35.5, 8.5), (57.5, 8.5)],
        "warehouse_round": [(26.5, 30), (26, 47.5), (3, 47), (3, 30)],
        "shed_round": [(44.5, 31), (57.5, 31), (57.5, 49), (44.5, 49)],
        "indoor_round": [(40, 13), (53, 15.5), (46, 20), (40, 21)],
    }
    for name, points in rounds.items():
        ground.route(name, points)
        level.marker("monster", name.replace("round", "guard"), ground.at(*points[0]),
                     type="guard", route=name)
    # Every patrol point is on a route, so these stand where they are.
    for name, at, facing in [
        ("north_gate_guard", ground.at(33, 8), 0),
        ("inner_gate_guard", ground.at(33.5, 30), 0),
        ("south_gate_guard", ground.at(37, 49), 90),
    ]:
        level.marker("monster", name, at, type="guard", facing=facing)
    for name, at in {
        "cook": ground.at(19, 15), "clerk": ground.at(49, 15.5), "storeman": ground.at(21.5, 38),
    }.items():
        level.marker("monster", name, at, type="civilian")


def place_security(level: Level, ground: Storey) -> None:
    for name, x, z, facing, sweep in [
        ("north_yard_camera", 36.5, 20, 270, 90),
        ("south_yard_camera", 46.5, 43, 270, 120),
        ("warehouse_camera", 18.5, 32.5, 315, 0),
        ("office_camera", 54.5, 11.5, 300, 0),
    ]:
        level.marker("camera", name, (x, LENS_HEIGHT, z), facing=facing, sweep=sweep)
    level.marker("alarm", "archive_alarm", ground.at(50.2, 22.8), radius=1.5)
    level.marker("alarm", "shed_alarm", ground.at(54, 43))
    for name, at in {
        "north_gate": ground.at(30, 7.5),
        "south_gate": ground.at(40, 50.5),
        "culvert_mouth": ground.at(2.5, 50.5),
    }.items():
        level.marker("exit", name, at)
    level.marker("reinforcement", "west_road", ground.at(3, 3), facing=90)
    level.marker("reinforcement", "east_road", ground.at(57, 3), facing=270)


def place_pickups(level: Level, ground: Storey) -> None:
    for name, at in {
        "archive_key": ground.at(54, 19.5),
        "barracks_key": ground.at(7, 18),
        "warehouse_key": ground.at(12.5, 38.3),
    }.items():
        level.marker("pickup", name, at)


def compound() -> Level:
    level = Level("compound")
    ground = Storey(level, "ground", 0, WALL_HEIGHT)
    build(level, ground, Storey(level, "roof", ground.top, WALL_HEIGHT))
    furnish(ground)
    place_people(level, ground)
    place_security(level, ground)
    place_pickups(level, ground)
    return level


if __name__ == "__main__":
    run(compound())
