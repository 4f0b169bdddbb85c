"""Any moment of a board of 2,000 cards and 500,000 events, and what a quiet board feels meanwhile.

swift build -c release
LIFTBOARD_BINARY=.build/release/liftboard python Tests/Benchmarks/past.py [EVENTS]
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "EndToEnd"))

from harness import ops
from harness.metrics import wait_for_maintenance
from harness.server import Server
from neighbours.long_log import send_all

CARDS, MOMENTS, TARGET_MS = 2000, 100, 200
LISTS = ["backlog", "next", "doing", "review", "done"]
chance = random.Random(1)


def any_op(number):
    """Two moves for each edit."""
    card = f"c{chance.randrange(CARDS)}"
    if number % 3 == 0:
        return ops.edit(card, title=f"Work out what should happen in case number {number}")
    return ops.move(card, LISTS[number % len(LISTS)], index=0 if number % 2 else 1)


def milliseconds(board, path):
    start = time.monotonic()
    reply = board.request("GET", path, headers={"Accept-Encoding": "gzip"})
    assert reply.status == 200, reply.body
    return (time.monotonic() - start) * 1000


@contextmanager
def watching(quiet):
    command = [sys.executable, HERE / "neighbours/probe.py", quiet.socket_url, quiet.keys["editor"]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as probe:
        probe.stdout.readline()
        yield
        wait = float(probe.communicate()[0])
    print(f"  the longest that an op on another board took meanwhile: {wait:.0f} ms")


def main(events=500_000):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        board = server.new_board(**{name: [] for name in LISTS})
        board.add("backlog", *(f"c{number}" for number in range(CARDS)))
        send_all(board, int(events), any_op)
        wait_for_maintenance(server)
        quiet, last = server.new_board(todo=["a"]), board.snapshot()["seq"]
        with watching(quiet):
            times = [milliseconds(board, f"?at={chance.randint(0, last)}") for _ in range(MOMENTS)]
            print(
                f"{MOMENTS} moments of {last:,} events: median {statistics.median(times):.0f} ms,"
                f" longest {max(times):.0f} ms (the target is {TARGET_MS})"
            )
        with watching(quiet):
            first, again = milliseconds(board, "/flow"), milliseconds(board, "/flow")
            print(f"the charts: {first:.0f} ms at first, and {again:.0f} ms after that")


if __name__ == "__main__":
    main(*sys.argv[1:])
