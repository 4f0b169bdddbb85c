"""The board on paper, at 400% zoom, and on a phone."""

from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.test_touch import hold

MIDDLE_LIST = """() => {
    const x = innerWidth / 2;
    const isAcross = ({left, right}) => left < x && x < right;
    return [...document.querySelectorAll(".list")]
        .find((list) => isAcross(list.getBoundingClientRect()))?.dataset.item;
}"""


def test_paper_gets_every_list_and_card_and_zoom_leaves_room_for_cards(arrive, server):
    lists = {f"list{list}": [f"card{list}-{card}" for card in range(40)] for list in range(8)}
    ana = arrive().open(server.new_board(**lists).link())
    ana.page.emulate_media(media="print")
    printed = ana.find(".printout")
    expect(printed.locator("h2 bdi")).to_have_text(list(lists))
    titles = [card for cards in lists.values() for card in cards]
    expect(printed.locator("li .row-text")).to_have_text(titles)
    expect(ana.find(".top-bar")).to_be_hidden()
    assert ana.page.pdf().count(b"/Type /Page\n") > 5
    ana.page.emulate_media(media="screen")
    expect(printed).to_have_count(0)

    # A window of 1280 by 720 at 400%.
    ana.page.set_viewport_size({"width": 320, "height": 180})
    ana.settle()
    ana.item("list0").scroll_into_view_if_needed()
    for card in ("card0-0", "card0-1"):
        expect(ana.item(card)).to_be_in_viewport(ratio=1)
    assert ana.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    ana.button("Share").focus()
    expect(ana.button("Share")).to_be_in_viewport(ratio=1)


def test_a_phone_keeps_its_title_selects_by_taps_and_steps_list_by_list(arrive, server):
    board = server.new_board(first=["a", "b", "c"], second=[], third=[], fourth=[], fifth=[])
    board.do({"kind": "edit", "item": "board", "fields": {"title": "Spring launch"}})
    others = [board.join(f"Guest {number}") for number in range(8)]
    ana = arrive(**PHONE, reduced_motion="reduce").open(board.link())
    expect(ana.find(".face.rest")).to_have_attribute("data-initials", f"+{len(others)}")
    assert ana.find("h1 button").evaluate("title => title.scrollWidth <= title.clientWidth")

    ana.button("List menu").first.tap()
    ana.button("Select its cards").tap()
    ana.item("b").tap()
    expect(ana.find(".selection-bar")).to_contain_text("2 selected")
    expect(ana.button("Deselect")).to_be_in_viewport(ratio=1)

    fingers = hold(ana, "a")
    ana.page.clock.install(time=0)
    ana.stop_time()
    fingers.move((385, 400))
    passed = []
    for _ in range(4):
        ana.page.clock.run_for(500)
        passed.append(ana.page.evaluate(MIDDLE_LIST))
    assert passed == ["second", "second", "third", "third"]
    fingers.move((195, 400))
    ana.page.clock.resume()
    ana.settle()
    fingers.up()
    ana.expect_cards("third", ["a", "c"])
