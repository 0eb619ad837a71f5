"""What the bundled levels are made of: named solids, markers, and the two files that hold them.

Lengths are metres and Y is up. A point on the ground plan is (x, z).
"""

import argparse
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Point = tuple[float, float, float]


class Rect(NamedTuple):
    """A rectangle on the ground plan."""

    x0: float
    z0: float
    x1: float
    z1: float

    def corners(self, height: float) -> list[Point]:
        """Counter-clockwise from above."""
        x0, z0, x1, z1 = self
        return [(x0, height, z0), (x0, height, z1), (x1, height, z1), (x1, height, z0)]


@dataclass
class Level:
    name: str
    objects: dict[str, list[list[Point]]] = field(default_factory=dict)
    markers: list[dict[str, object]] = field(default_factory=list)

    def face(self, name: str, corners: list[Point]) -> None:
        """Adds a face, counter-clockwise from its front, to the object called `name`."""
        self.objects.setdefault(name, []).append(corners)

    def box(self, name: str, plan: Rect, bottom: float, top: float) -> None:
        low, high = plan.corners(bottom), plan.corners(top)
        self.face(name, high)
        self.face(name, low[::-1])
        for side in range(4):
            self.face(name, [low[side - 1], low[side], high[side], high[side - 1]])

    def marker(self, kind: str, name: str, at: Point, **keys: object) -> None:
        self.markers.append({"kind": kind, "name": name, "at": at, **keys})

    def obj_lines(self) -> list[str]:
        lines = []
        numbers: dict[str, int] = {}
        for name, faces in self.objects.items():
            lines.append(f"o {name}")
            for face in faces:
                vertices = ["v {:g} {:g} {:g}".format(*corner) for corner in face]
                for vertex in vertices:
                    if vertex not in numbers:
                        numbers[vertex] = len(numbers) + 1
                        lines.append(vertex)
                lines.append("f " + " ".join(str(numbers[vertex]) for vertex in vertices))
        return lines

    def toml_lines(self) -> list[str]:
        lines = [f'mesh = "{self.name}.obj"']
        for marker in self.markers:
            # TOML writes strings, numbers and lists as JSON does.
            lines += ["", "[[marker]]", *(f"{key} = {json.dumps(marker[key])}" for key in marker)]
        return lines

    def save(self, folder: Path) -> None:
        notice = f"# Made by {self.name}.py. Change that script, not this file."
        for suffix, lines in (".obj", self.obj_lines()), (".toml", self.toml_lines()):
            text = "\n".join([notice, *lines, ""])
            (folder / (self.name + suffix)).write_text(text, encoding="utf-8", newline="\n")


def run(level: Level) -> None:
    """The command line of a level's script."""
    parser = argparse.ArgumentParser(description=f"Writes {level.name}.obj and {level.name}.toml.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    level.save(parser.parse_args().folder)
