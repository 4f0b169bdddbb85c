"""Makes the pictures of docs/terminal.md from the real program on a real pseudo-terminal.

python Tests/Screenshots/terminal.py    # after `swift build`, in the tests' virtual environment
"""

import datetime
import html
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
# In place of this folder, where `terminal` would be this very file.
sys.path[0] = str(ROOT / "Tests/EndToEnd")

from harness import ops
from harness.server import Server
from harness.uploads import begin_upload
from terminal.user import User

BACKGROUND, FOREGROUND = "1c1e26", "d8dae3"
THEME = {
    "default": FOREGROUND,
    "cyan": "5ccfe6",
    "green": "87d96c",
    "brown": "ffcc66",
    "red": "f27983",
}
STYLE = f"""
  body {{ margin: 0 }}
  main {{ display: inline-block; padding: 14px; border-radius: 10px; background: #{BACKGROUND};
          font: 15px/17px "DejaVu Sans Mono"; white-space: pre }}
  div {{ display: flex }}
  span {{ width: 9px; height: 17px }}
"""


def as_html(window):
    def span(cell):
        ink, paper = THEME.get(cell.fg, cell.fg), BACKGROUND
        if cell.reverse:
            ink, paper = paper, ink
        faintness, weight = "88" if cell.italics else "", "bold" if cell.bold else "normal"
        style = f"color: #{ink}{faintness}; background: #{paper}; font-weight: {weight}"
        return f'<span style="{style}">{html.escape(cell.data)}</span>'

    rows = "".join(f"<div>{''.join(map(span, row))}</div>" for row in window.cells)
    return f"<style>{STYLE}</style><main>{rows}</main>"


def photograph(page, window, path):
    page.set_content(as_html(window))
    page.locator("main").screenshot(path=path, omit_background=True)


def make_board(server):
    def day(offset):
        return str(datetime.date.today() + datetime.timedelta(offset))

    board = server.new_board("Spring launch")

    def add(into, id, title, kind="card", **fields):
        board.do(ops.drop([ops.new(id, kind, title=title, **fields)], into), name="Ana")

    for name, color in ("web", "blue"), ("copy", "yellow"), ("bug", "red"):
        add("$labels", name, name, "label", color=color)
    for name, color in ("Ana", "sky"), ("Ben", "orange"), ("Zoë", "purple"):
        add("$people", name[:2], name, "person", color=color)
    add("board", "ideas", "Ideas", "list")
    add("board", "todo", "To do", "list")
    add("board", "doing", "Doing", "list", limit=3)
    add("board", "done", "Done", "list")
    add("ideas", "video", "A one-minute video")
    add("ideas", "stickers", "Stickers for the first hundred")
    add("ideas", "podcast", "Pitch two podcasts", assignees=["Zo"])
    description = "Three sentences for the home page.\n\nLead with the live drags."
    facts = {"labels": ["copy"], "assignees": ["An"], "custom": {"Size": "M"}}
    add("todo", "write", "Write the copy", due=day(4), description=description, **facts)
    add("write", "headline", "Headline", done=True)
    add("write", "pricing", "Pricing page")
    add("todo", "signup", "Fix the sign-up form", labels=["web", "bug"], due=day(-1))
    add("todo", "press", "Send the press kit")
    add("doing", "landing", "Landing page", labels=["web"], assignees=["Be"])
    add("done", "date", "Pick the date", done=True)
    add("done", "domain", "Buy the domain", done=True)
    for name, text in ("Zoë", "Shorter is better."), ("Ben", "The headline works. Ship it!"):
        board.do({"kind": "comment", "item": "write", "text": text}, name=name)
    return board


def main():
    images = ROOT / "docs/images"
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=2)
        board, user = make_board(server), User(Path(folder))
        ana = user.tui(board.link(), size=(112, 26))

        ben, zoe = board.join("Ben"), board.join("Zoë")
        zoe.do(ops.drop([ops.promise("logo", 1000, name="logo.png")], "doing"))
        upload = begin_upload(board, "logo", 1000, bytes(620))
        ben.send(type="lift", items=["landing"])
        ben.send(type="hover", to={"in": "done", "after": "date"})
        ana.press("l")
        for text in "62%", "Ben is moving":
            ana.sees(text)
        ana.has_focus_on("Write the copy")
        photograph(page, ana, images / "terminal.png")

        ben.send(type="release")
        ana.stops_seeing("Ben is moving")
        ana.press("\r")
        ana.sees("Shorter is better.")
        photograph(page, ana, images / "terminal-card.png")

        for open_thing in upload, ben, zoe, user, browser:
            open_thing.close()


if __name__ == "__main__":
    main()
