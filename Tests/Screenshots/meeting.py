"""Makes docs/images/meeting.png: a retrospective on the real page, in the middle of its vote.

python Tests/Screenshots/meeting.py    # after `swift build`, in the tests' virtual environment
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness import ops
from harness.server import ROOT, Server

WINDOW = {"viewport": {"width": 1000, "height": 520}, "device_scale_factor": 1.5}
LISTS = {"good": "Went well", "bad": "To improve", "next": "Actions"}
NOTES = [
    ("pairing", "good", "Ben", "Pairing on the importer", {"mei": 1}),
    ("demo", "good", "Ana", "The demo worked first time", {}),
    ("builds", "bad", "Mei", "Waiting for the build", {"ana": 1, "ben": 2}),
    ("flaky", "builds", "Ben", "Flaky browser tests", {"mei": 1}),
    ("cache", "builds", "Sam", "The cache is cold every morning", {}),
    ("late", "bad", "Sam", "Requirements came late", {"mei": 1}),
]


def make_retrospective(server):
    board = server.new_board("Sprint 14 retrospective")
    board.do(ops.edit("board", stack=True, showAuthors=True, voteBudget=3, timer={"seconds": 154}))
    board.do(ops.drop([ops.new(id, "list", title=title) for id, title in LISTS.items()], "board"))
    people = [ops.new(id, "person", title=id.title()) for id in ("ana", "ben", "mei")]
    board.do(ops.drop(people, "$people"))
    for id, into, author, title, votes in NOTES:
        board.do(ops.drop([ops.new(id, title=title)], into), name=author)
        for person, dots in votes.items():
            for _ in range(dots):
                board.do({"kind": "vote", "person": person, "on": id})
    return board


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        board = make_retrospective(server)
        ana = Person(new_context(browser, "Ana", **WINDOW).new_page()).open(board.link())
        ben, mei, sam = (board.join(name) for name in ("Ben", "Mei", "Sam"))
        sam.send(type="status", status={"notes": {"next": 2}, "open": "late"})
        ana.button("Resume the timer").click()
        ana.mouse.move(0, 0)
        ben.send(type="point", at=["demo", 450, 600])
        mei.send(type="point", at=["builds", 640, 130])
        expect(ana.find("[data-pointer-of]")).to_have_count(2)
        ana.settle()
        ana.page.screenshot(path=ROOT / "docs/images/meeting.png")


if __name__ == "__main__":
    main()
