"""Makes the pictures of docs/first-steps.md, by following its steps on the welcome board.

python Tests/Screenshots/first_steps.py    # after `swift build`, in the tests' virtual environment
"""

import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness.server import ROOT, Server

WIDTH, HEIGHT = 1184, 664
WINDOW = {"viewport": {"width": WIDTH, "height": HEIGHT}}


def photograph(person, name, height=HEIGHT):
    person.page.wait_for_timeout(500)
    top = {"x": 0, "y": 0, "width": WIDTH, "height": height}
    person.page.screenshot(path=ROOT / f"docs/images/first-steps-{name}.png", clip=top)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        link = re.search(r"Welcome board: (\S+)", server.output)[1]
        first = Person(new_context(browser, "Ana", **WINDOW).new_page()).open(link)
        photograph(first, "board")

        second = Person(new_context(browser, "Ben", **WINDOW).new_page()).open(link)
        first.lift("drag")
        first.hover_end_of("doing")
        expect(second.find(".marker:visible")).to_have_count(1)
        photograph(second, "drag", height=262)
        first.drop()

        first.open_card("bug")
        expect(first.panel.locator(".markdown strong").first).to_be_visible()
        first.mouse.move(0, 0)
        photograph(first, "card")


if __name__ == "__main__":
    main()
