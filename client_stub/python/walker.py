"""Joins a ghould server, walks in a straight line, and prints what it is told as JSON Lines."""

import argparse
import json
import math
import sys
import time
from typing import Any

import enet  # type: ignore[import]
from ghould.wire.Role import Role  # type: ignore[import]
from ghould.wire.ToClient import ToClient  # type: ignore[import]

import messages
from snapshots import FIELDS, Entity, Frame, SnapshotReader, unwrap

GREETING = 0x4748_0001
LEFT = 0x0001_0001
RELIABLE, UNRELIABLE = 0, 1
EVENT_KINDS = ("spawn", "death", "leave", "cue", "damage", "radio", "alert")


def say(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)


class Walker:
    def __init__(self, host: str, port: int, name: str, match: str | None, level: str | None,
                 heading: float, steps: int) -> None:
        self.host = enet.Host(None, 1, 2, 0, 0)
        self.peer = self.host.connect(enet.Address(host.encode(), port), 2, GREETING)
        self.names = (name, match, level)
        angle = math.radians(heading)
        self.move = (round(32767 * math.sin(angle)), round(32767 * math.cos(angle)))
        self.steps = steps
        self.welcome: Any = None
        self.reader: SnapshotReader | None = None
        self.world: dict[int, Entity] = {}
        self.newest_input = self.used_input = 0
        self.next_input_at = math.inf
        self.next_report_tick = 0

    def run(self) -> None:
        while True:
            event = self.host.service(2)
            if event.type == enet.EVENT_TYPE_DISCONNECT:
                sys.exit(f"disconnected for reason {event.data & 0xFFFF}")
            if event.type == enet.EVENT_TYPE_RECEIVE:
                if event.channelID == RELIABLE:
                    self.hear(messages.read_server_message(event.packet.data))
                elif self.reader and (frame := self.reader.read(event.packet.data)):
                    self.see(frame)
            if self.reader and time.monotonic() >= self.next_input_at:
                self.next_input_at += 1 / self.welcome.tickRate
                self.send_input(self.reader.tick)

    def send(self, channel: int, data: bytes) -> None:
        flags = enet.PACKET_FLAG_RELIABLE if channel == RELIABLE else enet.PACKET_FLAG_UNSEQUENCED
        self.peer.send(channel, enet.Packet(data, flags))

    def hear(self, message: Any) -> None:
        body = message.body
        if message.bodyType == ToClient.Challenge:
            self.send(RELIABLE, messages.hello(body.cookie, *self.names))
        elif message.bodyType == ToClient.Welcome:
            self.welcome = body
            self.send(RELIABLE, messages.ready())  # it predicts nothing, so needs no navmesh
        elif message.bodyType == ToClient.Joined:
            self.reader = SnapshotReader(body.tick)
            say("joined", player=body.player, level=self.welcome.levelName.decode(),
                match=(body.match or b"").decode(),
                players=[player.name.decode() for player in body.players])
        elif message.bodyType == ToClient.News:
            if body.clips:  # the monsters have been tuned
                self.welcome.types, self.welcome.clips = body.types, body.clips
            if body.closingIn is not None:
                say("closing", seconds=body.closingIn)
            for event in body.events or ():
                say(EVENT_KINDS[event.kind], tick=body.tick, subject=event.subject,
                    other=event.other, value=event.value)

    def see(self, frame: Frame) -> None:
        self.world = {
            key: entity for key, entity in self.world.items()
            if key not in frame.removed and self.welcome.types[entity.type].role != Role.projectile
        } | frame.entities
        self.used_input = unwrap(frame.last_input, self.used_input)
        self.next_input_at = min(self.next_input_at, time.monotonic())
        if frame.tick >= self.next_report_tick:
            self.next_report_tick = frame.tick + self.welcome.tickRate // 2
            say("world", tick=frame.tick, inputs_used=self.used_input, at=frame.position(),
                entities=[self.describe(*item) for item in sorted(self.world.items())])

    def describe(self, key: int, entity: Entity) -> dict[str, object]:
        clips, clip = self.welcome.clips, entity.fields[FIELDS.index("clip")]
        return {
            "id": key,
            "type": self.welcome.types[entity.type].name.decode(),
            "at": [centimetres / 100 for centimetres in entity.fields[:3]],
            "health": entity.fields[FIELDS.index("health")],
            "clip": clips[clip].name.decode() if clip < len(clips) else None,
        }

    def send_input(self, acknowledged: int) -> None:
        # Every input that the server has yet to use then fits one message, so none is lost.
        self.newest_input = min(self.newest_input + 1, self.used_input + 8)
        unused = range(self.used_input + 1, self.newest_input + 1)
        moves = [self.move if number <= self.steps else (0, 0) for number in unused]
        self.send(UNRELIABLE, messages.inputs(acknowledged, self.newest_input, moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=7777)
    parser.add_argument("--name", default="python")
    parser.add_argument("--match", help="a room code")
    parser.add_argument("--level", help="one of the server's, if this client starts the match")
    parser.add_argument("--heading", type=float, default=0, help="degrees: 0 is +Z, 90 is +X")
    parser.add_argument("--steps", type=int, default=60, help="how many ticks to walk for")
    walker = Walker(**vars(parser.parse_args()))
    try:
        walker.run()
    except KeyboardInterrupt:
        walker.peer.disconnect_now(LEFT)


if __name__ == "__main__":
    main()
