"""Swimlanes, the calendar, the table and saved views, mostly with two people in different ones."""

import re

import pytest
from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.fingers import Fingers
from browser.outside import Outside
from browser.showcase import make_showcase
from browser.test_accessibility import assert_axe_finds_nothing

LANES, TABLE, MARCH = "view=lanes", "view=table", "view=calendar&date=2027-03-01"
BRITISH = {"locale": "en-GB", "timezone_id": "Europe/London"}
FRIDAY = re.compile(r"→ Fri,? 5 March")


@pytest.fixture
def team(board):
    """`a` is Ana's and has a time, `b` is Ana's and Ben's, and `c` is nobody's and has no date."""
    people = [ops.new(name.lower(), "person", title=name) for name in ("Ana", "Ben", "Cy")]
    board.do(ops.drop(people, "$people"))
    board.do(ops.edit("a", assignees=["ana"], due="2027-03-02T14:30:00Z", custom={"Cost": "10"}))
    board.do(ops.edit("b", assignees=["ana", "ben"], due="2027-03-03", custom={"Cost": "9"}))
    return board


@pytest.fixture
def visit(arrive, team):
    def visit(name, query, role="editor", **options):
        return arrive(name, **BRITISH | options).open_view(team.link(role), query)

    return visit


def cell(person, name):
    """A day, or a list in a lane, by what a screen reader calls it."""
    cards = person.page.get_by_role("list", name=re.compile(name), include_hidden=True)
    return person.find(".card-cell").filter(has=cards)


def expect_titles(place, titles):
    expect(place.locator(".card-title")).to_have_text(titles)


def expect_field(board, item, name, value):
    wait_until(lambda: board.snapshot()["items"][item].get(name) == value)


def test_a_drag_to_a_day_is_seen_from_every_view(team, visit):
    ana, ben = visit("Ana", MARCH), visit("Ben", LANES)
    cy = visit("Cy", "", "viewer")
    ana.lift("a")
    ana.hover(cell(ana, r"\b5 March"))
    expect(ana.badge).to_have_text(FRIDAY)
    expect(cell(ana, r"\b5 March").locator(".gap")).to_be_visible()
    for watcher in ben, cy:
        expect(watcher.ghost).to_contain_text(FRIDAY)
        expect(watcher.item("a")).to_have_attribute("data-held", "")

    # In the same view, the hand is on the day itself.
    cy.open_view(team.link("viewer"), MARCH)
    expect(cy.find(".marker")).to_have_attribute("data-shape", "outline")
    day = cell(cy, r"\b5 March").bounding_box()
    wait_until(lambda: day["y"] < cy.point(cy.ghost)[1] < day["y"] + day["height"])

    ana.drop()
    expect_titles(cell(cy, r"\b5 March"), ["a"])
    expect_field(team, "a", "due", "2027-03-05T14:30:00Z")
    assert team.children("todo") == ["a", "b", "c"]
    ana.press("Control+z")
    expect_titles(cell(cy, r"\b2 March"), ["a"])

    text = Outside(ana.page, {"text/plain": "Book the hall"})
    text.hover(ana.point(cell(ana, r"\b5 March"))).drop()
    expect_titles(cell(cy, r"\b5 March"), ["Book the hall"])
    ana.press("Control+z")
    expect(cy.card("Book the hall")).to_have_count(0)
    wait_until(lambda: len(team.children("archive")) == 1)


def test_a_drop_on_a_lane_reassigns_and_says_what_the_list_will_do(team, visit):
    team.do(ops.edit("done", onEnter={"fields": {"done": True}, "add": {"assignees": ["$me"]}}))
    ana, ben = visit("Ana", LANES), visit("Ben", MARCH)
    expect_titles(cell(ana, "todo, Ana"), ["a", "b"])
    ana.lift(cell(ana, "todo, Ben").locator(".card"))
    ana.hover(cell(ana, "done, Cy"))
    expect(ana.badge).to_have_text("→ Cywill mark done, and assign Ana")
    expect(ben.ghost).to_contain_text("→ done, Cywill mark done, and assign Ana")
    ana.drop()
    expect_field(team, "b", "assignees", ["ana", "cy"])
    expect(ben.item("b")).to_have_attribute("data-done", "")
    assert len(ana.ops) == 1 and re.fullmatch(r"\d{4}-\d\d-\d\d", ana.ops[0]["today"])

    ana.field("Group by").select_option("Cost")
    cell(ana, "doing, Cost: 10").hover()
    ana.press("n")
    ana.keyboard.type("Quote\n")
    ana.press("Escape")
    expect_titles(cell(ana, "doing, Cost: 10"), ["Quote"])
    expect(ana.find(".popover")).to_have_count(0)


def test_of_two_drops_in_different_views_the_first_wins(team, visit):
    ana, ben = visit("Ana", MARCH), visit("Ben", LANES)
    ben.lift("c")
    ben.hover(cell(ben, "todo, Ben"), down=0.8)
    ana.lift("c")
    ana.hover(cell(ana, r"\b5 March"))
    ben.drop()
    expect(ana.badge).to_contain_text("Ben moved “c”")
    ana.drop()
    expect_field(team, "c", "assignees", ["ben"])
    assert ana.ops == []
    ana.button("Move anyway").click()
    expect_field(team, "c", "due", "2027-03-05")


def test_the_keyboard_carries_cards_across_days_months_and_lanes(team, visit):
    ana = visit("Ana", MARCH)
    ana.item("a").focus()
    ana.press("x", "ArrowRight", "x", "Space", "ArrowRight", "ArrowRight")
    expect(ana.announcement).to_contain_text(re.compile("Fri,? 5 March"))
    ana.press("ArrowUp")
    expect(ana.find(".view-bar h2")).to_have_text("February 2027")
    ana.press("Enter")
    expect(ana.announcement).to_contain_text(re.compile("Dropped 2 cards: Fri,? 26 February"))
    expect_field(team, "a", "due", "2027-02-26T14:30:00Z")
    expect_field(team, "b", "due", "2027-02-26")
    expect(ana.item("a")).to_be_focused()
    ana.press("Space", "t", "Enter")
    expect_titles(cell(ana, "No date"), ["a", "c", "x", "y"])

    ana.choose_view("Swimlanes")
    ana.item("a").focus()
    ana.press("Space", "PageDown", "PageDown", "ArrowRight")
    expect(ana.announcement).to_contain_text("doing, Cy, position 1 of 1.")
    ana.press("Enter")
    expect_field(team, "a", "assignees", ["cy"])
    expect(cell(ana, "doing, Cy").locator(".card")).to_be_focused()


def test_a_finger_turns_the_week_and_drops_on_a_day(team, visit):
    ana = visit("Ana", f"{MARCH}&span=week", **PHONE)
    fingers = Fingers(ana.page)
    fingers.down(ana.point("a"))
    expect(ana.find(".preview")).to_be_attached()
    fingers.move(ana.point(ana.button("Next week")))
    expect(cell(ana, r"\b2 March")).to_have_count(0)
    fingers.move(ana.point(ana.find(".day").nth(2)))
    expect(ana.badge).to_contain_text("→ Wed")
    day = ana.find(".day time").nth(2).get_attribute("datetime")
    fingers.up()
    wait_until(lambda: team.snapshot()["items"]["a"]["due"].startswith(day))


def test_the_table_sorts_edits_in_place_and_takes_drops(team, visit):
    ana, ben = visit("Ana", TABLE), visit("Ben", "")
    title = ana.item("c").locator(".card-title")
    ana.lift(title)
    ana.hover("doing", down=0.9)
    expect(ben.ghost).to_be_visible()
    ana.drop()
    ben.expect_cards("doing", ["c"])

    ana.button("Cost").click()
    expect(ana.find("[aria-sort=ascending]")).to_have_text("Cost")
    expect(ana.find(".card-title").first).to_have_text("b")
    ana.item("b").locator("[data-column='field:Cost']").click()
    ana.keyboard.type("11\n")
    expect_field(team, "b", "custom", {"Cost": "11"})
    expect(ana.find(".card-title").first).to_have_text("a")

    ana.item("a").focus()
    ana.press("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "ArrowDown", "Enter")
    ana.keyboard.type("Renamed\n")
    ben.expect_cards("todo", ["a", "Renamed"])
    expect_field(team, "a", "done", True)
    expect(ana.item("b").locator("[data-column=title]")).to_be_focused()

    ana.lift(title)
    ana.hover("a", down=0.9)
    expect(ben.ghost).to_contain_text("→ Cost: 10")
    ana.drop()
    expect_field(team, "c", "custom", {"Cost": "10"})


@pytest.mark.parametrize("view", [TABLE, LANES])
def test_a_search_counts_each_card_once(team, visit, view):
    ana = visit("Ana", view)
    ana.find(".search input").fill("#2")
    expect(ana.find(".matches")).to_have_text("1 card")
    ana.press("Enter")
    expect(ana.item("b").first).to_be_focused()


def test_a_row_keeps_its_readers_when_the_card_changes(team, visit):
    ana, ben = visit("Ana", TABLE), visit("Ben", "")
    ben.item("c").click()
    expect(ana.item("c").locator(".readers")).to_be_visible()
    team.do(ops.edit("c", title="Renamed"))
    expect(ana.item("c")).to_contain_text("Renamed")
    expect(ana.item("c").locator(".readers")).to_be_visible()


def test_a_view_is_ones_own_until_it_is_saved_for_the_board(team, visit):
    ana, ben = visit("Ana", ""), visit("Ben", "", "viewer")
    loaded = "performance.getEntriesByType('resource').some(({name}) => /lanes-view/.test(name))"
    assert not ben.page.evaluate(loaded)
    ana.choose_view("Swimlanes")
    ana.field("Group by").select_option("Cost")
    ana.field("Search cards").fill("@ben")
    ana.choose_view("Save this view…")
    ana.keyboard.type("Ben’s costs\n")
    ana.wait_for_empty_outbox()
    ana.page.reload()
    expect(ana.button("View: Ben’s costs")).to_be_visible()
    ben.expect_cards("todo", ["a", "b", "c"])

    ben.choose_view("Ben’s costs")
    expect_titles(ben.find(".view"), ["b"])
    expect(ben.find(".view .composer-opener:visible")).to_have_count(0)
    ben.page.go_back()
    ben.expect_cards("todo", ["a", "b", "c"])

    ana.choose_view("Delete “Ben’s costs”")
    wait_until(lambda: team.children("$views") == [])
    ana.button("Undo", ana.notice).click()
    expect(ana.button("View: Ben’s costs")).to_be_visible()

    ben.open_view(team.link("viewer"), "view=calendar&date=2027-02-31&span=year&sort=-")
    expect(ben.find(".day[aria-current=date]")).to_be_visible()


def test_each_view_draws_only_what_is_in_sight(team, visit):
    people = [f"p{number}" for number in range(40)]
    team.add("$people", *people, kind="person")
    for start in range(0, 3000, 1000):
        cards = [
            ops.new(f"n{n}", assignees=[people[n % 40]], due=f"2027-03-{n % 28 + 1:02}")
            for n in range(start, start + 1000)
        ]
        team.do(ops.drop(cards, "doing"))
    for query in LANES, MARCH, f"{TABLE}&sort=-due":
        ana = visit("Ana", query)
        assert 5 < ana.find(".card[data-item]").count() < 250
        assert_axe_finds_nothing(ana)
        ana.find(".view .card").first.focus()
        ana.press("Control+k")
        ana.keyboard.type("n2999")
        ana.page.get_by_role("option", name="n2999 #").click()
        expect(ana.panel).to_be_visible()
        ana.press("Escape")
        expect(ana.item("n2999")).to_be_in_viewport()
        ana.page.close()


@pytest.mark.parametrize("options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_axe_finds_nothing_in_any_view(arrive, server, options):
    board = make_showcase(server)
    board.do(ops.drop([ops.new("mine", "view", query="view=table")], "$views"))
    ben = board.join("Ben")
    ben.send(type="lift", items=["pricing"])
    ana = arrive(**options).open_view(board.link(), "view=calendar&span=week")
    assert_axe_finds_nothing(ana)
    for name in "Swimlanes", "Calendar", "Table":
        ana.choose_view(name)
        expect(ana.item("pricing").first).to_have_attribute("data-held", "")
        assert_axe_finds_nothing(ana)
    ana.find(".view-button").click()
    assert_axe_finds_nothing(ana)
