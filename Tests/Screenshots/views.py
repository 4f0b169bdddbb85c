"""Makes docs/images/views.gif: two people's windows side by side, as each drags in another view.

python Tests/Screenshots/views.py    # after `swift build`, in the tests' virtual environment

The mice move a step, and then both windows are photographed, so a slow machine makes the same film.
"""

import io
import sys
import tempfile
from datetime import datetime
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

sys.path[0] = str(Path(__file__).resolve().parents[1] / "EndToEnd")

from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness import ops
from harness.server import ROOT, Server

HEIGHT, CALENDAR_WIDTH, LANES_WIDTH, DIVIDER = 500, 920, 900, 10
SCALE, COLORS = 0.75, 128
STEP_MS, PAUSE_MS = 60, 1100
TODAY = datetime(2027, 3, 1, 9)
CARDS = {
    "next": {
        "press": {"title": "Press kit", "assignees": ["ana"]},
        "load": {"title": "Load test", "assignees": ["ben"], "due": "2027-03-10"},
        "video": {"title": "Product video", "labels": ["design"]},
    },
    "doing": {
        "pricing": {"title": "Pricing page", "assignees": ["ana"], "due": "2027-03-17"},
        "blog": {"title": "Launch post", "assignees": ["ben"], "due": "2027-03-23"},
    },
    "done": {"logo": {"title": "Logo", "assignees": ["ana"], "due": "2027-03-02", "done": True}},
}


def make_board(server):
    board = server.new_board("Spring launch")
    lists = {"next": "Up next", "doing": "In progress", "done": "Shipped"}
    people = {"ana": ("Ana", "orange"), "ben": ("Ben", "sky")}
    roots = {
        "board": [ops.new(id, "list", title=title) for id, title in lists.items()],
        "$labels": [ops.new("design", "label", title="Design", color="purple")],
        "$people": [ops.new(id, "person", title=p[0], color=p[1]) for id, p in people.items()],
    }
    for into, items in roots.items():
        board.do(ops.drop(items, into))
    for into, cards in CARDS.items():
        board.do(ops.drop([ops.new(id, **fields) for id, fields in cards.items()], into))
    board.do(ops.edit("done", onEnter={"fields": {"done": True}}))
    return board


class Film:
    def __init__(self, *people):
        self.people = people
        self.frames, self.durations = [], []

    def shoot(self, duration=STEP_MS):
        frame = Image.new("RGB", (CALENDAR_WIDTH + DIVIDER + LANES_WIDTH, HEIGHT), "#23262f")
        for person, left in zip(self.people, (0, CALENDAR_WIDTH + DIVIDER), strict=True):
            person.settle()
            frame.paste(Image.open(io.BytesIO(person.page.screenshot())), (left, 0))
        size = [round(side * SCALE) for side in frame.size]
        self.frames.append(frame.resize(size, Image.Resampling.LANCZOS))
        self.durations.append(duration)

    def drag(self, person, watcher, item, target, words, steps=16):
        (x, y), (to_x, to_y) = person.point(item), person.point(target, down=0.45)
        person.lift(item)
        expect(watcher.ghost).to_be_visible()
        for step in range(steps + 1):
            time = step / steps
            eased = time * time * (3 - 2 * time)
            person.mouse.move(x + (to_x - x) * eased, y + (to_y - y) * eased)
            # The aim follows the mouse after a short delay, and then travels to the watcher.
            person.page.wait_for_timeout(250)
            self.shoot()
        expect(watcher.ghost).to_contain_text(words)
        self.shoot(PAUSE_MS)
        person.drop()
        expect(watcher.ghost).to_have_count(0)
        self.shoot(PAUSE_MS)

    def save(self, path):
        """One palette for all frames lets the file keep only the pixels that change."""
        samples = self.frames[::6]
        width, height = samples[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, height * index))
        palette = strip.quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=2)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.frames
        )
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0)


def arrive(browser, board, name, query, width):
    viewport = {"width": width, "height": HEIGHT}
    page = new_context(browser, name, viewport=viewport, locale="en-GB").new_page()
    page.clock.set_fixed_time(TODAY)
    return Person(page).open_view(board.link(), query)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        launch_chromium() as browser,
    ):
        board = make_board(server)
        ana = arrive(browser, board, "Ana", "view=calendar", CALENDAR_WIDTH)
        ben = arrive(browser, board, "Ben", "view=lanes", LANES_WIDTH)
        film = Film(ana, ben)
        film.shoot(PAUSE_MS // 2)
        film.drag(ana, ben, "press", ana.find(".day").nth(4), "5 March")
        shipped_by_ben = ben.find(".swimlane").nth(1).locator(".card-cell").last
        film.drag(ben, ana, "pricing", shipped_by_ben, "will mark done")
        film.save(ROOT / "docs/images/views.gif")


if __name__ == "__main__":
    main()
