"""Runs a keyed server under churn, loss and vanishing clients, and checks that nothing leaks."""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# The last third's median may exceed the middle third's by this share, for the heap's own drift.
MOST_GROWTH = 0.03
# A vanished client takes some seconds to be missed, and then its seat is held for 30.
SECONDS_TO_EMPTY = 90
LEFTOVERS = ("players", "held_seats", "seats_taken", "handshakes", "matches")

Process = subprocess.Popen[str]


@contextlib.contextmanager
def running(command: list[Any], **streams: Any) -> Iterator[Process]:
    with subprocess.Popen([str(word) for word in command], text=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def await_ready(server: Process, log: Path) -> Any:
    while server.poll() is None:
        for line in log.read_text().splitlines(keepends=True):
            if '"event":"ready"' in line and line.endswith("\n"):
                return json.loads(line)["fields"]
        time.sleep(0.1)
    sys.exit(f"The server did not start:\n{log.read_text()}")


def read_metrics(address: str) -> dict[str, float]:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://{address}/metrics", timeout=10) as reply:
        lines = reply.read().decode().splitlines()
    pairs = (line.rsplit(" ", 1) for line in lines if line and not line.startswith("#"))
    return {name.removeprefix("ghould_"): float(value) for name, value in pairs}


def sample_memory(bots: Process, admin_address: str) -> list[float]:
    """The server's resident bytes, once a second until the bots end."""
    samples = []
    while bots.poll() is None:
        samples.append(read_metrics(admin_address)["process_resident_memory_bytes"])
        time.sleep(1)
    return samples


def check(holds: bool, finding: str) -> bool:
    print(f"{'ok' if holds else 'FAILED':6} {finding}", flush=True)
    return holds


def check_play(bots: Process, count: int) -> bool:
    output = bots.communicate()[0]
    if bots.returncode != 0:
        return check(False, f"the bots exited with {bots.returncode}")
    report = json.loads(output)
    counts = ", ".join(f"{report[key]} {key}"
                       for key in ("connected", "vanished", "refused", "dropped"))
    return check(report["connected"] > count and report["vanished"] > 0 and report["dropped"] == 0,
                 counts)


def check_memory(samples: list[float]) -> bool:
    third = len(samples) // 3
    if third == 0:
        return check(False, "the run was too short to judge memory")
    middle, last = statistics.median(samples[third:-third]), statistics.median(samples[-third:])
    return check(last <= middle * (1 + MOST_GROWTH),
                 f"memory: {middle / 1e6:.1f} MB in the middle third, {last / 1e6:.1f} in the last")


def check_emptied(admin_address: str) -> bool:
    deadline = time.monotonic() + SECONDS_TO_EMPTY
    while True:
        metrics = read_metrics(admin_address)
        is_empty = not any(metrics[name] for name in LEFTOVERS)
        if is_empty or time.monotonic() > deadline:
            left = ", ".join(f"{metrics[name]:.0f} {name}" for name in LEFTOVERS)
            return check(is_empty, f"left at the end: {left}")
        time.sleep(1)


def check_exit(server: Process) -> bool:
    server.terminate()
    code = server.wait(timeout=60)
    return check(code == 0, f"the server exited with {code}")


def soak(programs: Path, minutes: float, count: int, key: Path, log: Path) -> bool:
    subprocess.run([programs / "ghould", "keygen", "-o", key], check=True, capture_output=True)
    serve = [programs / "ghould", "serve", "--port", 0, "--admin-port", 0, "--threads", 2,
             "--key-file", key, "--server-id", "soak", "--log-format", "json"]
    with log.open("w") as log_file, running(serve, stderr=log_file) as server:
        ready = await_ready(server, log)
        admin_address = ready["admin_address"]
        play = [programs / "ghoul-bots", "--connect", ready["address"], "--key-file", key,
                "--server", ready["server_id"], "--bots", count, "--seconds", minutes * 60,
                "--ramp", 2, "--churn", 10, "--vanish", 20, "--rtt", 60, "--jitter", 20,
                "--loss", 3, "--json"]
        with running(play, stdout=subprocess.PIPE) as bots:
            samples = sample_memory(bots, admin_address)
            return all([check_play(bots, count), check_memory(samples),
                        check_emptied(admin_address), check_exit(server)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder, such as build/release")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--bots", type=int, required=True)
    options = parser.parse_args()
    log = options.build / "soak.log"
    print(f"The server's log is {log}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        key = Path(folder) / "key"
        return 0 if soak(options.build / "bin", options.minutes, options.bots, key, log) else 1


if __name__ == "__main__":
    sys.exit(main())
