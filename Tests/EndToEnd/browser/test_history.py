"""The board as it was, playing it, restoring a card from it, and its charts."""

import time

from harness import ops
from harness.history import backdate
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.test_accessibility import assert_axe_finds_nothing

DAY = 86_400
NOTE_PLAYBACK = """() => {
    window.shown = [];
    new MutationObserver(() => {
        const titles = document.querySelectorAll('[data-past-item="todo"] .card-title');
        shown.push([...titles].map((title) => title.textContent));
    }).observe(document, {childList: true, characterData: true, subtree: true});
    const animate = Element.prototype.animate;
    window.flown = [];
    Element.prototype.animate = function (frames, options) {
        if (frames.translate && this.dataset.pastItem) flown.push(this.dataset.pastItem);
        return animate.call(this, frames, options);
    };
}"""


def open_from_menu(person, name):
    person.button("Board menu").click()
    person.button(name).click()
    return person.find("dialog.history")


def cards_then(person, list_id):
    return person.find(f'[data-past-item="{list_id}"] .card-title')


def test_ana_plays_the_last_day_and_restores_a_card_while_ben_watches(arrive, own_server):
    board = own_server.new_board(todo=["a", "b", "secret"], done=[])
    board.do(ops.edit("a", description="The first plan"))
    backdate(board, dict.fromkeys(range(1, 5), time.time() - 2 * DAY))
    board.do(ops.move("secret", "archive"))
    board.do({"kind": "delete", "items": ["secret"]})
    board.do(ops.edit("a", title="Renamed", description=None))
    board.do(ops.move("a", "done"), name="Ben")
    ana, ben = arrive("Ana").open(board.link()), arrive("Ben").open(board.link())
    history = open_from_menu(ana, "History")
    expect(cards_then(ana, "done")).to_have_text(["Renamed"])

    ana.page.evaluate(NOTE_PLAYBACK)
    ana.button("Since yesterday").click()
    wait_until(lambda: ["a", "b"] in ana.page.evaluate("shown"), "yesterday's cards")
    expect(history).to_contain_text("Ben moved “Renamed” from “todo” to “done”")
    expect(ana.button("Play")).to_be_visible()
    assert "a" in ana.page.evaluate("flown")
    assert_axe_finds_nothing(ana)

    ana.field("Moment").focus()
    ana.press("Home")
    expect(history).to_contain_text("The board began here")
    ana.press(*["ArrowRight"] * 4)
    expect(history).to_contain_text("changed the description")
    ana.find('[data-past-item="a"]').click()
    expect(ana.find("dialog").last).to_contain_text("changes its place, title, and description")
    assert_axe_finds_nothing(ana)
    ana.button("Restore this version").click()
    ben.expect_cards("todo", ["a", "b"])
    assert board.snapshot()["items"]["a"]["description"] == "The first plan"
    ana.button("Undo", within=ana.notice).click()
    ben.expect_cards("done", ["Renamed"])


def test_an_owner_shows_a_viewer_the_charts_and_erases_the_past(arrive, own_server):
    board = own_server.new_board(todo=["a", "b"], doing=[], done=[])
    now = time.time()
    times = dict.fromkeys(range(1, 5), now - 9 * DAY)
    for card, place, days_ago in [("a", "doing", 8), ("b", "doing", 6), ("a", "done", 5)]:
        times[board.do(ops.move(card, place))["seq"]] = now - days_ago * DAY
    backdate(board, times)
    ana, ben = arrive("Ana").open(board.link("owner")), arrive("Ben").open(board.link("viewer"))
    charts = open_from_menu(ben, "Charts")
    expect(charts).to_contain_text("The history is for editors")
    history = open_from_menu(ana, "History")
    ana.button("History settings").click()
    ana.field("Viewers can see the history and the charts").check()
    wait_until(lambda: board.request("GET", "/past").json["viewers"], "the past to be opened")

    ben.button("Charts").click()
    expect(charts).to_contain_text("Half of the cards took 3 days or less")
    expect(charts).to_contain_text("It was started 6 days ago")
    flow, cycle = charts.locator(".chart").nth(0), charts.locator(".chart").nth(1)
    flow.locator(".chart-frame").focus()
    ben.press("End")
    expect(flow.locator("dd")).to_have_text(["0", "1", "1"])
    cycle.locator("circle").hover()
    expect(cycle.locator(".chart-readout strong")).to_have_text("a")
    cycle.get_by_text("Show as a table").click()
    expect(cycle.locator("tbody td").last).to_have_text("3")
    assert_axe_finds_nothing(ben)
    ben.field("Work starts in").select_option("todo")
    expect(charts).to_contain_text("Half of the cards took 4 days or less")

    ana.field("Erase the history before").fill(time.strftime("%F", time.localtime(now - 2 * DAY)))
    ana.button("Erase…").click()
    ana.button("Erase for good").click()
    expect(history).to_contain_text("An owner erased what came before")
    expect(cards_then(ana, "done")).to_have_text(["a"])
