"""Mints a ghould join token, as a backend would. It needs only the standard library."""

import argparse
import base64
import hmac
import secrets
import struct
import time
from pathlib import Path


def first_key(key_file: Path) -> bytes:
    lines = (line.partition("#")[0].strip() for line in key_file.read_text("utf-8-sig").split("\n"))
    key = bytes.fromhex(next(filter(None, lines), ""))
    if len(key) != 32:
        raise ValueError(f"{key_file} does not start with a key")
    return key


def make_ticket(issued_ms: int, expires_ms: int, unique: bytes, names: list[str]) -> bytes:
    ticket = struct.pack(">BQQ16s", 1, issued_ms, expires_ms, unique)
    for name in map(str.encode, names):
        if len(name) > 64:
            raise ValueError("a name has at most 64 bytes")
        ticket += bytes([len(name)]) + name
    return ticket


def make_token(key: bytes, ticket: bytes) -> str:
    secret = hmac.digest(key, b"ghould join token" + ticket, "sha256")
    return base64.urlsafe_b64encode(ticket + secret).rstrip(b"=").decode()


def mint(key: bytes, player: str, match: str = "", server: str = "", ttl: int = 60) -> str:
    now = time.time_ns() // 1_000_000
    ticket = make_ticket(now, now + 1000 * ttl, secrets.token_bytes(16), [player, match, server])
    return make_token(key, ticket)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--key-file", type=Path, required=True)
    parser.add_argument("--player", required=True)
    parser.add_argument("--match", default="")
    parser.add_argument("--server", default="")
    parser.add_argument("--ttl", type=int, default=60)
    given = parser.parse_args()
    print(mint(first_key(given.key_file), given.player, given.match, given.server, given.ttl))
