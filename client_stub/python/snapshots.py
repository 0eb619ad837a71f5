"""Decodes snapshots, following "Snapshots" in docs/protocol.md."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from messages import read_snapshot

FIELDS = ("x", "y", "z", "facing", "health", "clip", "clip_start", "clip_speed")
NUDGE, DIFFERENCES, OMITTED = 1, 2, 3


@dataclass
class Entity:
    type: int
    fields: list[int]  # in the order of FIELDS
    velocity: Sequence[int] = (0, 0, 0)


@dataclass
class Frame:
    tick: int = 0
    time: int = 0
    last_input: int = 0
    inputs_waiting: int = 0
    place: Sequence[int] = (0, 0, 0, 0)  # the bits of x, y and z, and the polygon
    velocity: Sequence[int] = (0, 0, 0, 0)  # of those bits; the polygon has none
    entities: dict[int, Entity] = field(default_factory=dict)
    removed: list[int] = field(default_factory=list)

    def position(self) -> list[float]:
        return list(struct.unpack("<3f", struct.pack("<3i", *self.place[:3])))


def unwrap(low_bits: int, near: int) -> int:
    """The number nearest to `near` that has these low 16 bits."""
    return near + (low_bits - near + 0x8000) % 0x10000 - 0x8000


def signed(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def read_zigzag(data: Iterator[int]) -> int:
    number = shift = 0
    while (byte := next(data)) & 0x80:
        number |= (byte & 0x7F) << shift
        shift += 7
    number |= byte << shift
    return (number >> 1) ^ -(number & 1)


def add_differences(values: Sequence[int], data: Iterator[int]) -> list[int]:
    flags = next(data)
    return [
        signed(value + read_zigzag(data)) if flags >> index & 1 else value
        for index, value in enumerate(values)
    ]


def velocity_of(moved: int, age: int) -> int:
    return 0 if abs(moved) > 300 * age else int(moved * 16 / age)


def advance(old: Entity, age: int, code: int, data: Iterator[int]) -> Entity:
    fields = list(old.fields)
    for axis in range(3):
        fields[axis] += (old.velocity[axis] * age + 8) >> 4
    if code == NUDGE:
        nudge = next(data)
        fields[0] += nudge % 9 - 4
        fields[1] += nudge // 9 % 3 - 1
        fields[2] += nudge // 27 - 4
    elif code == DIFFERENCES:
        fields = add_differences(fields, data)
    velocity = [velocity_of(fields[axis] - old.fields[axis], age) for axis in range(3)]
    return Entity(old.type, fields, velocity)


def advance_own_place(frame: Frame, baseline: Frame, age: int, data: Iterator[int]) -> None:
    expected = [signed(bits + rate * age) for bits, rate in zip(baseline.place, baseline.velocity)]
    frame.place = add_differences(expected, data)
    if age:
        moved = [signed(frame.place[axis] - baseline.place[axis]) for axis in range(3)]
        frame.velocity = [int(bits / age) for bits in moved] + [0]


class SnapshotReader:
    def __init__(self, joined_tick: int) -> None:
        self.tick = joined_tick
        self.frames: dict[int, Frame] = {}

    def read(self, packet: bytes) -> Frame | None:
        """None for a snapshot that is no newer than the last."""
        snapshot = read_snapshot(packet)
        header = snapshot.header
        tick, age = unwrap(header.tick, self.tick), header.baselineAge
        if tick <= self.tick:
            return None
        baseline = self.frames[tick - age] if age else Frame()

        changes = bytes(snapshot.changes)
        data = iter(changes[(len(baseline.entities) + 3) // 4:])
        frame = Frame(tick, header.time, header.lastInput, header.inputsWaiting)
        advance_own_place(frame, baseline, age, data)
        for index, (key, old) in enumerate(sorted(baseline.entities.items())):
            code = changes[index // 4] >> index % 4 * 2 & 3
            if code != OMITTED:
                frame.entities[key] = advance(old, age, code, data)
        for new in snapshot.added or ():
            frame.entities[new.id] = Entity(new.type, [
                new.x, new.y, new.z, new.facing, new.health,
                new.clip, signed(new.clipStart), new.clipSpeed])
        if snapshot.removed is not None:
            frame.removed = [int(key) for key in snapshot.removed]

        oldest = tick - (age or 127)
        self.frames = {key: kept for key, kept in self.frames.items() if key >= oldest}
        self.frames[tick] = frame
        self.tick = tick
        return frame
