"""The page speaks the browser's language, or the one that a person chooses."""

import re

from playwright.sync_api import expect


def test_the_browser_chooses_and_a_person_can_choose_again(arrive, board):
    ana = arrive("Ana", locale="de-AT")
    fetched = []
    ana.page.on("request", lambda request: fetched.append(request.url.split("/")[-1]))
    ana.open(board.link())
    html = ana.page.locator("html")
    expect(html).to_have_attribute("lang", "de")
    assert {name[:2] for name in fetched if re.match(r"(de|es|fr|ja|ar)[-.]", name)} == {"de"}

    ana.page.goto(board.server.url)
    ana.page.get_by_label("Sprache").select_option("ar")
    expect(html).to_have_attribute("dir", "rtl")
    ana.open(board.link())
    expect(html).to_have_attribute("lang", "ar")
    todo, done = (ana.page.locator(f'[data-item="{id}"]').bounding_box() for id in ("todo", "done"))
    assert todo["x"] > done["x"]
