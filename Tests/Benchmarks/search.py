"""Search and My cards across 1,000 boards and 500,000 cards, none of them loaded.

    swift build -c release
    LIFTBOARD_BINARY=.build/release/liftboard python Tests/Benchmarks/search.py [BOARDS]

Words are drawn by Zipf's law from 20,000 made-up ones, so the commonest is on most cards.
"""

import itertools
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from harness.accounts import Account
from harness.metrics import metrics
from harness.server import Server

CARDS = 500
TARGET_MS = 50
chance = random.Random(1)
WORDS = [
    "".join(chance.choices("abcdefghilmnoprstu", k=chance.randint(3, 9))) for _ in range(20_000)
]
WEIGHTS = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
HAN = [chr(0x4E00 + n) for n in range(300)]


def words(count):
    return " ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=count))


def board_file(person):
    items = {
        "board": {"kind": "board", "title": words(2)},
        "todo": {"kind": "list", "title": "To do"},
    }
    items[person] = {"kind": "person", "title": "Ana"}
    cards = [f"c{number}" for number in range(CARDS)]
    for number, card in enumerate(cards):
        title = "".join(chance.choices(HAN, k=10)) if number % 10 == 0 else words(5)
        items[card] = {"kind": "card", "title": title, "description": words(15)}
    items["c1"] |= {"assignees": [person], "due": f"2099-01-{chance.randint(10, 28)}"}
    children = {"board": ["todo"], "todo": cards, "$people": [person]}
    return json.dumps({"items": items, "children": children}).encode()


def milliseconds(account, path):
    """The median of nine requests."""
    times = []
    for _ in range(9):
        start = time.monotonic()
        assert account.request("GET", path).status == 200
        times.append((time.monotonic() - start) * 1000)
    return statistics.median(times)


def main(count):
    queries = {
        "the commonest word": WORDS[0],
        "a rare word": WORDS[15_000],
        "two common words": f"{WORDS[1]} {WORDS[2]}",
        "two letters": WORDS[0][:2],
        "two Chinese letters": HAN[1] + HAN[2],
        "no match": "zzzzzz",
    }
    paths = {name: f"/api/me/search?q={quote(text)}&limit=30" for name, text in queries.items()}
    paths |= {"My cards": "/api/me/cards", "the list of boards": "/api/me/boards"}
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        ana, ben = Account(server, "ana"), Account(server, "ben")
        for number in range(count):
            made = ana.request("POST", "/api/import", board_file(ana.person)).json
            if number % 50 == 0:
                ben.add_to(ana.view_of(made["id"]))
        while metrics(server)["liftboard_maintenance_backlog"]:
            time.sleep(0.5)
        server.stop()
        server.start()
        print(f"| | on all {count:,} boards, ms | on {count // 50}, ms |\n| --- | ---: | ---: |")
        slowest = 0
        for name, path in paths.items():
            times = [milliseconds(account, path) for account in (ana, ben)]
            slowest = max(slowest, *times)
            print(f"| {name} | {times[0]:.0f} | {times[1]:.0f} |")
        assert metrics(server)["liftboard_open_boards"] == 0
    return 0 if slowest <= TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
