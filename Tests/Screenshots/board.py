"""Makes docs/images/board.png: three people on the real page, two of whom are seen dragging.

python Tests/Screenshots/board.py    # after `swift build`, in the tests' virtual environment
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from browser.showcase import make_showcase
from harness.server import ROOT, Server

WINDOW = {"viewport": {"width": 1200, "height": 610}, "device_scale_factor": 1.5}


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        board = make_showcase(server)
        ana, ben, mei = (
            Person(new_context(browser, name, **WINDOW).new_page()).open(board.link())
            for name in ("Ana Ruiz", "Ben Okafor", "Mei Tan")
        )
        ben.lift("load")
        ben.mouse.move(*ben.point("pricing", down=0.98, across=0.72))
        mei.lift("pricing")
        mei.mouse.move(*mei.point("beta", down=0.98, across=0.55))
        ana.lift("changelog")
        ana.mouse.move(*ana.point("safari", down=0.25, across=0.28))
        expect(ana.find(".marker:visible")).to_have_count(2)
        ana.page.wait_for_timeout(500)
        ana.page.screenshot(path=ROOT / "docs/images/board.png")


if __name__ == "__main__":
    main()
