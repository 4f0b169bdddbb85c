"""Makes docs/images/history.png and charts.png, from a month of made-up work.

python Tests/Screenshots/history.py    # after `swift build`, in the tests' virtual environment
"""

import itertools
import random
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness import ops
from harness.history import backdate
from harness.server import ROOT, Server

DAY = 86_400
LISTS = {"ideas": "Ideas", "doing": "In progress", "review": "In review", "done": "Shipped"}
LABELS = {"design": "purple", "web": "blue", "bug": "red"}
VERBS = ["Redesign", "Speed up", "Translate", "Test", "Document", "Simplify"]
THINGS = ["the pricing page", "sign-up", "invoices", "search", "the tour", "exports", "the menu"]


def month_of_work(server):
    chance, now = random.Random(4), time.time()
    board = server.new_board("Launch")
    board.do(ops.drop([ops.new(id, "list", title=LISTS[id]) for id in LISTS], "board"))
    board.do(ops.drop([ops.new(id, "label", color=LABELS[id]) for id in LABELS], "$labels"))
    steps = []
    for number, words in enumerate(itertools.product(VERBS, THINGS)):
        when = now - chance.uniform(0, 33) * DAY
        item = ops.new(f"c{number}", title=" ".join(words), labels=[chance.choice(list(LABELS))])
        for place, days in zip(LISTS, [4, 3, 2, 0], strict=True):
            if when < now:
                steps.append((when, ops.drop([item], place, after=None)))
            when, item = when + chance.gammavariate(2, days / 2 or 1) * DAY, {"move": f"c{number}"}
    times = {1: now - 34 * DAY, 2: now - 34 * DAY}
    for when, op in sorted(steps, key=lambda step: step[0]):
        times[board.do(op, name=chance.choice(["Ana Ruiz", "Ben Okafor"]))["seq"]] = when
    backdate(board, times)
    return board


def photograph(browser, board, folder, **options):
    ana = Person(new_context(browser, "Ana Ruiz", **options).new_page()).open(board.link("owner"))
    ana.button("Board menu").click()
    ana.button("History").click()
    expect(ana.find(".past-list")).to_have_count(len(LISTS))
    for seq in ("90", "91"):
        ana.field("Moment").fill(seq)
        ana.page.wait_for_function(
            "seq => document.querySelector('[type=range]').ariaValueText.includes(`change ${seq}`)",
            arg=seq,
        )
    ana.page.wait_for_timeout(800)
    ana.page.screenshot(path=folder / "history.png")
    ana.button("Charts").click()
    ana.find(".chart-frame").first.hover()
    ana.page.screenshot(path=folder / "charts.png")
    return ana


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        window = {"width": 1200, "height": 840}
        photograph(browser, month_of_work(server), ROOT / "docs/images", viewport=window)


if __name__ == "__main__":
    main()
