"""Measures the processor time that the terminal client spends on a board of 10,000 cards.

LIFTBOARD_BINARY=.build/release/liftboard python Tests/Benchmarks/terminal_keys.py
"""

import ctypes
import random
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "EndToEnd"))

from harness import ops
from harness.server import Server
from terminal.user import User
from terminal.window import ESCAPE

WORDS = ["café", "Straße", "budget", "launch", "copy", "review", "Zoë", "printer", "invoice"]


def make_board(server):
    dice = random.Random(1)

    def card(id):
        title, description = (" ".join(dice.choices(WORDS, k=count)) for count in (5, 25))
        return ops.new(id, title=title, description=description)

    board = server.new_board(**{f"list{number}": [] for number in range(5)})
    for batch in range(10):
        cards = [card(f"card{batch}-{number}") for number in range(1000)]
        board.do(ops.drop(cards, f"list{batch % 5}"))
    return board


def measure(name, window, steps, act, pause=0.35):
    """The pause keeps two steps from sharing a frame."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(window.process.pid, ctypes.byref(clock))
    time.sleep(1)
    start, sent = time.clock_gettime(clock.value), len(window.received)
    for step in steps:
        act(step)
        time.sleep(pause)
    spent, sent = time.clock_gettime(clock.value) - start, len(window.received) - sent
    print(f"{name:22} {spent * 1000 / len(steps):6.1f} ms {sent // len(steps):6} bytes")


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        board, user = make_board(server), User(Path(folder))
        window = user.tui(board.link(), size=(160, 48))
        measure("moving the focus", window, "j" * 10, window.press)
        measure("aiming a drag", window, [*" jjjjljjjj", ESCAPE], window.press)
        cards = [f"card3-{number}" for number in range(10)]
        measure("another's drop", window, cards, lambda card: board.do(ops.move(card, "list4")))
        window.press("/")
        measure("a key of a filter", window, "cafe budget", window.press)
        measure("ten idle seconds", window, [""], window.press, pause=10)
        user.close()


if __name__ == "__main__":
    main()
