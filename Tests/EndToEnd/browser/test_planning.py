"""Working on many cards at once: the selection, the palette, typing, and whole lists."""

import re
from datetime import date, datetime, timedelta

import pytest
from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.test_accessibility import assert_axe_finds_nothing


@pytest.fixture
def board(board):
    board.do(ops.drop([ops.new("bug", "label", title="Bug", color="red")], "$labels"))
    people = [ops.new(name.lower(), "person", title=name) for name in ("Ben", "Ana")]
    board.do(ops.drop(people, "$people"))
    return board


def press_in_russian(person, key, code, is_ctrl=False):
    session = person.page.context.new_cdp_session(person.page)
    event = {"key": key, "code": code, "modifiers": 2 if is_ctrl else 0}
    for type in ("keyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": type, **event})


def ask_palette(person, text, first):
    person.press("Control+k")
    person.keyboard.type(text)
    expect(person.find("[role=option][aria-selected=true]")).to_contain_text(first)


def choose_for_list(person, list_id, *names):
    person.button("List menu", person.item(list_id)).click()
    for name in names:
        person.button(name).click()


def test_an_action_takes_the_selection_in_one_op_and_keys_take_the_hovered_card(ana, ben):
    for card in "abx":
        ana.item(card).click(modifiers=["Control"])
    bar = ana.find(".selection-bar")
    expect(bar).to_contain_text("3 selected")
    ana.button("Labels…", bar).click()
    ana.page.get_by_role("checkbox", name="Bug").check()
    expect(ben.find(".card .label")).to_have_count(3)
    assert [op["items"] for op in ana.ops] == [["a", "b", "x"]]
    assert_axe_finds_nothing(ana)
    ana.press("Escape")

    # The selection comes before the card under the mouse.
    ana.hover("y")
    ana.press("u")
    ana.button("Tomorrow").click()
    expect(ben.find(".card .fact")).to_have_count(3)
    expect(ben.item("y").locator(".fact")).to_have_count(0)
    for gone in (".card .fact", ".card .label"):
        press_in_russian(ana, "я", "KeyZ", is_ctrl=True)
        expect(ben.find(gone)).to_have_count(0)

    ana.press("Escape")
    expect(bar).to_be_hidden()
    ana.hover("c")
    press_in_russian(ana, "в", "KeyD")
    expect(ben.find("[data-done]")).to_have_attribute("data-item", "c")
    # Arrows take over from a mouse that is resting.
    ana.press("ArrowUp", "Delete")
    ben.expect_cards("todo", ["a", "c"])


def test_the_palette_finds_actions_cards_and_boards(arrive, server, board, ben):
    other = server.new_board(later=["z"])
    other.do(ops.edit("board", title="Roadmap"))
    ana = arrive().open(other.link()).open(board.link())
    ana.hover("b")
    ask_palette(ana, "label bug", "Add the label Bug")
    assert_axe_finds_nothing(ana)
    ana.press("Enter")
    expect(ben.item("b").locator(".label")).to_have_text("Bug")

    number = f"#{board.snapshot()['items']['x']['number']}"
    expect(ana.item("x").locator(".card-number")).to_have_attribute("data-text", number)
    ask_palette(ana, number, f"x{number} · done")
    ana.press("Enter")
    expect(ana.item("x")).to_have_attribute("data-open", "")
    ask_palette(ana, "move doing", "Move to doing")
    ana.press("Enter")
    ben.expect_cards("doing", ["x"])
    ask_palette(ana, "roadm", "Roadmap")
    ana.press("Enter")
    ana.expect_cards("later", ["z"])

    viewer = arrive("Vi").open(board.link("viewer").replace("#", f"?card=%23{number[1:]}#"))
    expect(viewer.item("x")).to_have_attribute("data-open", "")
    ask_palette(viewer, "label", "Search the board for “label”")
    viewer.press("Escape")
    viewer.field("Search cards").fill(number)
    expect(viewer.find(".board .card-title")).to_have_text(["x"])


def test_typing_understands_names_and_dates_and_a_paste_offers_one_card_or_many(ana, ben, board):
    began = date.today()
    ana.button("Add a card", ana.item("doing")).click()
    ana.keyboard.type("Fix the menu @ben due tomorrow #b")
    ana.press("Tab")
    hints = ana.item("doing").locator(".typing-hints")
    expect(hints).to_contain_text(re.compile("Bug.*Ben.*Due"))
    assert_axe_finds_nothing(ana)
    ana.press("Enter")
    ben.expect_cards("doing", ["Fix the menu"])
    card = board.snapshot()["items"][board.children("doing")[0]]
    assert (card["labels"], card["assignees"]) == (["bug"], ["ben"])
    assert date.fromisoformat(card["due"]) - timedelta(1) in (began, date.today())

    ana.keyboard.type("Rename #bug")
    ana.button("Keep as typed").click()
    ana.press("Enter")
    ana.keyboard.insert_text("- one\n- two")
    ana.button("Add 2 cards").click()
    ana.keyboard.insert_text("Shop\n- milk")
    ana.button("As one card").click()
    ben.expect_cards("doing", ["Fix the menu", "Rename #bug", "one", "two", "Shop"])
    assert board.snapshot()["items"][board.children("doing")[-1]]["description"] == "- milk"

    ana.press("Escape")
    ana.hover_end_of("done")
    ana.page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "• red\\n• green\\n• blue");
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }""")
    ben.expect_cards("done", ["x", "y", "red"])
    ana.button("Make 3 cards instead").click()
    ben.expect_cards("done", ["x", "y", "red", "green", "blue"])
    ana.press("Control+z")
    ben.expect_cards("done", ["x", "y", "red"])


def test_a_list_is_sorted_copied_collapsed_and_emptied(ana, ben, board):
    choose_for_list(ana, "todo", "Sort the list…", "Sort newest first")
    ben.expect_cards("todo", ["c", "b", "a"])
    choose_for_list(ana, "todo", "Copy the list")
    expect(ben.find(".list-title")).to_have_text(["todo", "todo", "doing", "done"])
    ben.expect_cards(board.children("board")[1], ["c", "b", "a"])

    choose_for_list(ana, "done", "Collapse the list")
    ana.page.reload()
    ana.expect_connection("online")
    expect(ana.item("done").locator(".list-count")).to_have_text("2")
    ana.expect_cards("done", [])
    assert_axe_finds_nothing(ana)
    ana.drag_to_end("a", "done")
    ben.expect_cards("done", ["x", "y", "a"])
    ana.field("Search cards").fill("y")
    ana.expect_cards("done", ["y"])
    ana.button("Clear").click()
    ana.button("Expand the list").click()
    ana.expect_cards("done", ["x", "y", "a"])

    choose_for_list(ana, "done", "Archive its 3 cards")
    ben.expect_cards("done", [])
    ana.button("Undo", ana.notice).click()
    ben.expect_cards("done", ["x", "y", "a"])


def test_a_list_longer_than_one_op_is_sorted_and_put_back_in_one_step(arrive, board):
    cards = [f"n{number * 7 % 2100}" for number in range(300)]
    cards += [f"n{number}" for number in range(2100, 0, -1) if number % 7]
    board.add("doing", *cards)
    ana = arrive().open(board.link())
    choose_for_list(ana, "doing", "Sort the list…", "Sort by title")
    wait_until(lambda: board.children("doing") == sorted(cards, key=lambda id: int(id[1:])))
    ana.press("Control+z")
    wait_until(lambda: board.children("doing") == cards)
    expect(ana.find(".notice[data-problem]")).to_have_count(0)


def test_a_filter_is_in_the_address_and_search_finds_comments(ana, ben, board):
    board.do(ops.edit("a", assignees=["ana"]))
    board.do(ops.edit("x", assignees=["ben"]))
    board.do({"kind": "comment", "item": "a", "text": "The roaster called"})
    expect(ana.item("a").locator(".avatar")).to_be_visible()
    ana.button("Filter").click()
    ana.page.get_by_role("checkbox").first.check()
    expect(ana.page.get_by_role("checkbox", name="Me", exact=True)).to_be_checked()
    ana.page.reload()
    expect(ana.find(".card-title")).to_have_text(["a"])
    # The same link shows Ben his own cards.
    ben.open(ana.page.url)
    expect(ben.find(".card-title")).to_have_text(["x"])

    ana.button("Clear").click()
    ana.field("Search cards").fill("roaster")
    expect(ana.page).to_have_url(re.compile(r"\?q=roaster$"))
    expect(ana.find(".card-title")).to_have_text(["a"])
    board.do({"kind": "comment", "item": "y", "text": "Another roaster"})
    expect(ana.find(".card-title")).to_have_text(["a", "y"])
    ana.page.reload()
    expect(ana.find(".card-title")).to_have_text(["a", "y"])


def test_what_changed_since_a_visit_is_marked_and_the_activity_is_narrowed(ana, board):
    ana.hover("c")
    ana.press("d")
    ana.wait_for_empty_outbox()
    ana.page.goto("about:blank")
    board.do(ops.move("a", "doing"), name="Ben")
    board.do(ops.drop([ops.new("step")], "y"), name="Mei")
    ana.open(board.link())
    marked = ana.find(".board [data-changed] .card-title")
    expect(marked).to_have_text(["a", "y"])
    ana.button("2 changed").click()
    ana.button("Show only changed cards").click()
    ana.open_card("a")
    expect(marked).to_have_text(["y"])
    expect(ana.find(".board .card-title")).to_have_text(["a", "y"])

    ana.button("1 changed").click()
    ana.button("Activity", ana.find(".popover")).click()
    ana.field("Person").select_option(label="Mei")
    expect(ana.find(".activity")).to_have_text([re.compile("Mei added")])
    latest = board.request("GET", "/activity").json["activity"][0]
    day = datetime.fromisoformat(latest["at"]).astimezone().date()
    ana.field("Last day").fill((day - timedelta(1)).isoformat())
    expect(ana.panel).to_contain_text("No activity matches.")
    ana.field("Last day").fill(day.isoformat())
    expect(ana.find(".activity")).to_have_count(1)
    assert_axe_finds_nothing(ana)

    ana.button("1 changed").click()
    ana.button("Mark all as seen").click()
    expect(ana.find(".board .card")).to_have_count(5)
    expect(marked).to_have_count(0)
