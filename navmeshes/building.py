"""Storeys of rooms, with the walls, doorways, stairs and furniture that go in them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from blocks import Level, Point, Rect

WALL_THICKNESS = 0.3
SLAB_THICKNESS = 0.3
DOOR_HEIGHT = 2.4
STEP_RISE = 0.175
# Hides a crouching player and not a standing one.
LOW_COVER = 1.2
TALL_COVER = 2.4


class Door(NamedTuple):
    """The middle of a doorway, on the line of a wall, and how its leaf starts, if it has one."""

    x: float
    z: float
    width: float = 1.4
    leaf: Literal["open", "shut"] | None = None


class Wall(NamedTuple):
    """A straight stretch from `start` to `end`, at `across` on the other axis."""

    along_x: bool
    across: float
    start: float
    end: float

    def plan(self, start: float, end: float) -> Rect:
        near, far = self.across - WALL_THICKNESS / 2, self.across + WALL_THICKNESS / 2
        return Rect(start, near, end, far) if self.along_x else Rect(near, start, far, end)

    def opening(self, door: Door) -> tuple[float, float] | None:
        middle, across = (door.x, door.z) if self.along_x else (door.z, door.x)
        if across != self.across or not self.start < middle < self.end:
            return None
        return middle - door.width / 2, middle + door.width / 2


def walls_round(rooms: list[Rect]) -> list[Wall]:
    """The edges of the rooms, joined where they overlap or carry on in a straight line."""
    edges: dict[tuple[bool, float], list[tuple[float, float]]] = defaultdict(list)
    for x0, z0, x1, z1 in rooms:
        for z in z0, z1:
            edges[True, z].append((x0, x1))
        for x in x0, x1:
            edges[False, x].append((z0, z1))
    walls = []
    for (along_x, across), spans in sorted(edges.items()):
        start, end = min(spans)
        for next_start, next_end in sorted(spans):
            if next_start > end:
                walls.append(Wall(along_x, across, start, end))
                start = next_start
            end = max(end, next_end)
        walls.append(Wall(along_x, across, start, end))
    return walls


@dataclass
class Storey:
    level: Level
    name: str
    base: float
    height: float

    @property
    def top(self) -> float:
        return self.base + self.height

    def at(self, x: float, z: float) -> Point:
        return x, self.base, z

    def floor(self, name: str, plan: Rect) -> None:
        self.level.box(f"{name}_floor", plan, self.base - SLAB_THICKNESS, self.base)

    def ceiling(self, plan: Rect) -> None:
        """It has no upper side, so nobody can be placed on the roof."""
        self.level.face(f"{self.name}_ceiling", plan.corners(self.top)[::-1])

    def walls(self, rooms: list[Rect], doors: list[Door]) -> None:
        walls = walls_round(rooms)
        for door in doors:
            holder = next((wall for wall in walls if wall.opening(door)), None)
            if holder is None:
                raise ValueError(f"{door} is in no wall of the {self.name} storey")
            if door.leaf:
                self.level.marker(
                    "door", f"{self.name}_door_{door.x:g}_{door.z:g}", self.at(door.x, door.z),
                    facing=0 if holder.along_x else 90, height=DOOR_HEIGHT,
                    open=door.leaf == "open")
        for wall in walls:
            name = f"{self.name}_wall_{'z' if wall.along_x else 'x'}{wall.across:g}"
            solid_from = wall.start - WALL_THICKNESS / 2
            for start, end in sorted(filter(None, map(wall.opening, doors))):
                self.level.box(name, wall.plan(solid_from, start), self.base, self.top)
                self.level.box(name, wall.plan(start, end), self.base + DOOR_HEIGHT, self.top)
                solid_from = end
            solid_to = wall.end + WALL_THICKNESS / 2
            self.level.box(name, wall.plan(solid_from, solid_to), self.base, self.top)

    def route(self, name: str, points: list[tuple[float, float]]) -> None:
        """Patrol points, in the order in which a guard walks them."""
        for number, (x, z) in enumerate(points, start=1):
            self.level.marker("patrol", f"{name}_{number}", self.at(x, z), route=name)

    def spawns(self, points: list[tuple[float, float]], facing: float) -> None:
        for number, (x, z) in enumerate(points, start=1):
            self.level.marker("player_spawn", f"spawn_{number}", self.at(x, z), facing=facing)

    def stairs(self, name: str, plan: Rect) -> None:
        """Solid steps that climb towards +Z, to the storey above."""
        steps = round(self.height / STEP_RISE)
        tread = (plan.z1 - plan.z0) / steps
        for step in range(steps):
            part = plan._replace(z0=plan.z0 + step * tread, z1=plan.z0 + (step + 1) * tread)
            self.level.box(name, part, self.base, self.base + self.height * (step + 1) / steps)

    def low_cover(self, name: str, plan: Rect) -> None:
        self.level.box(name, plan, self.base, self.base + LOW_COVER)

    def tall_cover(self, name: str, plan: Rect) -> None:
        self.level.box(name, plan, self.base, self.base + TALL_COVER)

    def pillar(self, name: str, plan: Rect) -> None:
        self.level.box(name, plan, self.base, self.top - SLAB_THICKNESS)
