import json

from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.fingers import Fingers
from browser.test_accessibility import assert_axe_finds_nothing


def choose_in_meeting_menu(person, *settings):
    person.button("Board menu").click()
    person.button("Meeting…", person.find(".popover")).click()
    for setting in settings:
        person.page.get_by_role("checkbox", name=setting).check()


def write_privately(person, list_id, *notes):
    choose_in_meeting_menu(person, "Write in private")
    person.press("Escape")
    person.button("Add a private note", person.item(list_id)).click()
    person.keyboard.type("".join(f"{note}\n" for note in notes))
    person.press("Escape")


def drag_dot(person, dot, target):
    person.hover(dot)
    person.mouse.down()
    person.hover(target)
    person.mouse.up()


def votes_on(person, id):
    return person.item(id).locator(".votes").first


def test_a_retrospective_of_four(arrive, server):
    board = server.new_board(good=[], bad=[])
    team = [arrive(name).open(board.link()) for name in ("Ana", "Ben", "Mei", "Sam")]
    ana, ben, mei, sam = team

    # Ana sets the room up, and everyone writes in private against the clock.
    choose_in_meeting_menu(ana, "Show subcards as stacks", "Show who wrote each card")
    ana.button("Start").click()
    expect(sam.find(".time-left")).to_contain_text("4:")
    write_privately(ana, "good", "Pairing")
    write_privately(ben, "bad", "Flaky tests", "Secret regret")
    write_privately(mei, "bad", "Slow builds")
    write_privately(sam, "bad", "Long meetings")
    waiting = ana.item("bad").locator(".others-notes")
    expect(waiting).to_contain_text("4 private notes by")
    ben.page.reload()
    ben.button("Discard this note").last.click()
    expect(waiting).to_contain_text("3 private notes by")
    assert "Flaky" not in json.dumps(ben.sent)
    assert board.children("bad") == []
    assert_axe_finds_nothing(ben)

    for count, person in enumerate([sam, mei, ben, ana], start=1):
        person.button("Reveal 1 note").click()
        expect(ana.find(".card[data-item]:not([data-pending])")).to_have_count(count)
    mei.expect_cards("bad", ["Long meetings", "Slow builds", "Flaky tests"])
    expect(waiting).to_be_hidden()
    assert "Secret" not in json.dumps(ben.sent)
    meetings, builds, tests = board.children("bad")
    [pairing] = board.children("good")
    expect(sam.item(tests).locator(".author")).to_have_text("Ben")

    # They group the notes. Sam puts one in the stack, and Ben takes it out again.
    mei.lift(tests)
    mei.hover(builds)
    expect(mei.item(builds)).to_have_attribute("data-target", "move")
    mei.drop()
    stack = ben.item(builds).locator(".note-title")
    expect(stack).to_have_text(["Flaky tests"])
    sam.lift(meetings)
    sam.hover_above(tests)
    sam.drop()
    expect(stack).to_have_text(["Long meetings", "Flaky tests"])
    ben.lift(meetings)
    ben.hover(builds, down=0.02)
    ben.drop()
    ana.expect_cards("bad", ["Long meetings", "Slow builds"])

    # Two dots each: by dragging, by the key, and moved on second thoughts.
    choose_in_meeting_menu(ana, "Dot votes")
    ana.field("Dots for each person").fill("2")
    ana.press("Enter", "Escape")
    expect(ben.find(".dot-tray")).to_contain_text("2 dots left")
    drag_dot(ben, ben.find(".dot-tray .dot").first, tests)
    expect(ben.find(".dot-tray")).to_contain_text("1 dot left")
    drag_dot(ben, ben.find(".dot-tray .dot").first, pairing)
    drag_dot(ben, ben.item(pairing).locator(".dot"), meetings)
    mei.item(builds).focus()
    for left in ("1 dot left", "0 dots left"):
        mei.press("v")
        expect(mei.find(".dot-tray")).to_contain_text(left)
    mei.press("v")
    expect(mei.notice).to_contain_text("You have used all 2 of your votes.")
    mei.press("Shift+V")
    expect(votes_on(mei, builds)).to_have_attribute("aria-label", "2 votes, 1 from you")
    expect(votes_on(sam, meetings)).to_have_attribute("aria-label", "1 vote")
    expect(votes_on(sam, pairing)).to_have_count(0)
    expect(ben.panel).to_be_hidden()

    ana.button("List menu", ana.item("bad")).click()
    ana.button("Sort the list…").click()
    ana.button("Sort by votes").click()
    sam.expect_cards("bad", ["Slow builds", "Long meetings"])

    # Ana takes the others through the winner.
    ana.find(".faces").click()
    ana.button("Bring everyone here").click()
    for person in (ben, mei, sam):
        person.button("Follow").click()
    expect(ana.find(".following")).to_have_text("3 people follow you")
    ana.item(builds).locator(".card-title").click()
    for person in (ben, mei, sam):
        expect(person.panel.get_by_role("heading", name="Slow builds")).to_be_attached()
    assert_axe_finds_nothing(sam)

    ana.button("Meeting…").click()
    ana.button("Clear all votes").click()
    expect(sam.find(".votes")).to_have_count(0)
    wait_until(lambda: not any("votes" in item for item in board.snapshot()["items"].values()))


def test_the_keyboard_reaches_the_notes_of_a_stack(arrive, server):
    board = server.new_board(good=["stack", "last"])
    board.add("stack", "one", "two")
    ana = arrive("Ana").open(board.link())
    choose_in_meeting_menu(ana, "Show subcards as stacks")
    ana.press("Escape")
    expect(ana.find(".note")).to_have_count(2)

    ana.item("stack").focus()
    for key, ids in [("ArrowDown", ["one", "two", "last"]), ("ArrowUp", ["two", "one"])]:
        for id in ids:
            ana.press(key)
            expect(ana.item(id)).to_be_focused()
    assert_axe_finds_nothing(ana)

    ana.press("Space", "Space")
    wait_until(lambda: board.children("good") == ["stack", "one", "last"])
    expect(ana.item("one")).to_be_focused()
    ana.press("Space", "ArrowDown", "i", "Space")
    wait_until(lambda: board.children("last") == ["one"])
    expect(ana.item("one")).to_be_focused()
    ana.press("ArrowDown", "Enter")
    expect(ana.panel.get_by_role("heading", name="one")).to_be_attached()


def test_a_finger_drags_a_dot_and_a_viewer_only_sees_it(arrive, board):
    board.do(ops.edit("board", voteBudget=1, timer={"seconds": 60}))
    ana = arrive("Ana", **PHONE).open(board.link())
    ben = arrive("Ben").open(board.link("viewer"))
    finger = Fingers(ana.page)
    for dot, target, votes in [
        (".dot-tray .dot", "b", 1),
        (".votes .dot", ana.find(".dot-tray"), 0),
    ]:
        finger.down(ana.point(ana.find(dot)))
        finger.move(ana.point(target))
        finger.up()
        expect(votes_on(ben, "b")).to_have_count(votes)
        expect(ana.find(".dot-tray .dot")).to_have_count(1 - votes)
    expect(ana.panel).to_be_hidden()
    expect(ben.find(".time-left")).to_have_text("1:00")
    expect(ben.find(".meeting-bar :is(button, .dot):visible")).to_have_count(0)
