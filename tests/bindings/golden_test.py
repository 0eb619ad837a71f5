"""The Python client reads each golden packet as meaning what the file says."""

import json
import unittest
from pathlib import Path
from typing import Any

from ghould.wire import ClientMessage, Inputs, ServerMessage  # type: ignore[import]

import messages
from snapshots import SnapshotReader

GOLDEN = json.loads(Path(__file__).with_name("golden_packets.json").read_bytes())
JOINED_TICK = GOLDEN["to_client"]["joined"]["meaning"]["body"]["tick"]


def plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode()
    if hasattr(value, "tolist"):  # flatc's code uses NumPy where that is installed
        return value.tolist()
    return vars(value)


def meaning_of(root: Any, packet: bytes) -> Any:
    return json.loads(json.dumps(messages.unpack(root, packet), default=plain))


class GoldenPackets(unittest.TestCase):
    def test_messages_are_read(self) -> None:
        for group, root in (("to_server", ClientMessage.ClientMessageT),
                            ("inputs", Inputs.InputsT),
                            ("to_client", ServerMessage.ServerMessageT)):
            for name, packet in GOLDEN[group].items():
                with self.subTest(name):
                    read = meaning_of(root, bytes.fromhex(packet["bytes"]))
                    self.assertEqual(read, packet["meaning"])

    def test_the_handshake_is_written(self) -> None:
        written = {"hello": messages.hello(0x0123456789ABCDEF, "Zoë"), "ready": messages.ready(),
                   "hello_to_a_match": messages.hello(7, "Bo", "crypt", "manor")}
        for name, packet in written.items():
            self.assertEqual(meaning_of(ClientMessage.ClientMessageT, packet),
                             GOLDEN["to_server"][name]["meaning"])

    def test_snapshots_are_read_once(self) -> None:
        reader = SnapshotReader(JOINED_TICK)
        for packet in GOLDEN["snapshots"]:
            frame = reader.read(bytes.fromhex(packet["bytes"]))
            assert frame is not None
            self.assertEqual(packet["meaning"], {
                "tick": frame.tick, "time": frame.time, "last_input": frame.last_input,
                "inputs_waiting": frame.inputs_waiting,
                "position": frame.position(), "polygon": frame.place[3], "removed": frame.removed,
                "entities": [[key, entity.type, *entity.fields]
                             for key, entity in sorted(frame.entities.items())]})
            self.assertIsNone(reader.read(bytes.fromhex(packet["bytes"])))

    def test_the_reference_shows_the_same_bytes(self) -> None:
        reference = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")
        for packet in (GOLDEN["to_client"]["challenge"], GOLDEN["snapshots"][2]):
            self.assertIn(packet["bytes"], reference.replace("\n", ""))


if __name__ == "__main__":
    unittest.main()
