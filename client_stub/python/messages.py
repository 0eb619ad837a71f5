"""Packets to and from the objects that flatc generates, which have no type annotations."""

from typing import Any

import flatbuffers  # type: ignore[import]
from ghould.wire import (  # type: ignore[import]
    ClientMessage, Hello, Input, Inputs, Ready, ServerMessage, Snapshot, ToServer)


def make(kind: Any, **fields: object) -> Any:
    made = kind()
    vars(made).update(fields)
    return made


def pack(root: Any) -> bytes:
    builder = flatbuffers.Builder()
    builder.Finish(root.Pack(builder))
    return bytes(builder.Output())


def unpack(kind: Any, packet: bytes) -> Any:
    return kind.InitFromBuf(packet, int.from_bytes(packet[:4], "little"))


def hello(cookie: int, name: str, match: str | None = None, level: str | None = None) -> bytes:
    body = make(Hello.HelloT, cookie=cookie, name=name, match=match, level=level)
    return pack(make(ClientMessage.ClientMessageT, bodyType=ToServer.ToServer.Hello, body=body))


def ready() -> bytes:
    body = Ready.ReadyT()
    return pack(make(ClientMessage.ClientMessageT, bodyType=ToServer.ToServer.Ready, body=body))


def inputs(acknowledged: int, newest: int, moves: list[tuple[int, int]]) -> bytes:
    batch = [make(Input.InputT, moveX=x, moveZ=z) for x, z in moves]
    return pack(make(
        Inputs.InputsT, acknowledged=acknowledged & 0xFFFF, newest=newest & 0xFFFF, inputs=batch))


def read_server_message(packet: bytes) -> Any:
    return unpack(ServerMessage.ServerMessageT, packet)


def read_snapshot(packet: bytes) -> Any:
    return unpack(Snapshot.SnapshotT, packet)
