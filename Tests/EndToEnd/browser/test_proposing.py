import pytest
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.outside import NOTES, PHOTO, Outside


@pytest.fixture
def timed_ana(arrive, board):
    ana = arrive()
    ana.page.clock.install(time=0)
    return ana.open(board.link())


def test_a_gap_opens_under_the_pointer_with_no_word_from_the_server(remote_ana, proxy):
    ana = remote_ana
    proxy.lose_answers()
    _, top = ana.point("y", down=0)
    ana.lift("a")
    ana.hover_above("y")
    assert ana.point(ana.find(".gap"), down=0)[1] == top
    assert ana.point("y", down=0)[1] > top
    ana.drop()
    expect(ana.item("done").locator(".card-title")).to_have_text(["x", "a", "y"])
    expect(ana.item("a")).to_have_attribute("data-pending", "")


def test_a_card_is_reordered_within_its_list(ana, ben):
    ana.lift("a")
    ana.hover("b", down=0.9)
    ana.drop()
    ben.expect_cards("todo", ["b", "a", "c"])
    ana.lift("c")
    ana.hover(ana.button("todo"))
    ana.drop()
    ben.expect_cards("todo", ["c", "b", "a"])


def test_resting_on_the_middle_of_a_card_makes_a_subcard(ana, ben, board):
    ana.lift("a")
    ana.hover("x")
    expect(ana.item("x")).to_have_attribute("data-target", "move")
    expect(ana.badge).to_have_text("Make a subcard")
    expect(ben.find('.marker[data-shape="outline"]')).to_be_visible()
    ana.drop()
    expect(ben.item("x")).to_contain_text("0/1")
    assert board.children("x") == ["a"]


def test_crossing_a_card_slowly_does_not_nest(timed_ana):
    ana = timed_ana
    x, y = ana.point("x", across=0)
    ana.lift("a")
    ana.stop_time()
    for step in range(1, 12):
        ana.mouse.move(x + 20 * step, y)
        ana.page.clock.run_for(200)
    ana.mouse.up()
    ana.page.clock.resume()
    ana.expect_cards("done", ["x", "a", "y"])


@pytest.mark.parametrize("cadence, early, late", [("fast", 100, 120), ("slow", 400, 200)])
def test_the_cadence_delays_the_gap(timed_ana, cadence, early, late):
    ana = timed_ana
    ana.find(".faces").click()
    ana.field("Cards make room").select_option(cadence)
    ana.press("Escape")
    target = ana.point("y", down=0.1)
    ana.lift("a")
    ana.stop_time()
    ana.mouse.move(*target)
    ana.page.clock.run_for(early)
    expect(ana.find(".gap")).to_have_count(0)
    ana.page.clock.run_for(late)
    expect(ana.find(".gap")).to_have_count(1)


def test_alt_makes_a_copy(ana, ben):
    ana.lift("a")
    ana.hover_end_of("doing")
    ana.keyboard.down("Alt")
    expect(ana.badge).to_have_text("Copy")
    expect(ben.ghost.locator(".icon-plus")).to_be_visible()
    ana.drop()
    ben.expect_cards("doing", ["a"])
    ben.expect_cards("todo", ["a", "b", "c"])


def set_rule(person, list_id, name):
    person.button("List menu", person.item(list_id)).click()
    person.page.get_by_role("checkbox", name=name).check()
    person.press("Escape")


def test_a_template_list_gives_copies_and_a_unique_list_takes_one(ana):
    set_rule(ana, "todo", "Template")
    set_rule(ana, "doing", "Unique")
    ana.drag_to_end("a", "doing")
    ana.expect_cards("doing", ["a"])
    ana.lift("a")
    ana.hover_end_of("doing")
    expect(ana.badge).to_contain_text("already has this card")
    ana.hover_end_of("todo")
    ana.drop()
    ana.expect_cards("todo", ["b", "c", "a"])


def test_a_forbidden_drop_gives_the_servers_reason_and_sends_no_op(ana, ben):
    ben.button("List menu", ben.item("done")).click()
    ben.field("Card limit").fill("2")
    ben.press("Enter")
    expect(ana.item("done").locator(".list-count")).to_have_text("2/2")
    ana.lift("a")
    ana.hover_end_of("done")
    expect(ana.badge).to_have_text("“done” is full: its limit is 2.")
    expect(ben.ghost.locator(".icon-forbidden")).to_be_visible()
    ana.drop()
    assert ana.ops == []


def test_the_proposal_follows_the_board_while_the_pointer_rests(ana, ben):
    ana.lift("a")
    ana.hover_end_of("doing")
    set_rule(ben, "doing", "Locked")
    expect(ana.badge).to_have_text("“doing” is locked.")
    ben.press("Control+z")
    expect(ana.badge).to_be_hidden()


def test_a_list_accepts_only_what_its_menu_says(ana):
    set_rule(ana, "doing", "Images")
    notes = Outside(ana.page, files=[NOTES]).hover(ana.point("doing"))
    expect(ana.badge).to_have_text("“doing” takes only images.")
    notes.drop()
    Outside(ana.page, files=[PHOTO]).hover(ana.point("doing")).drop()
    ana.expect_cards("doing", ["photo.png"])


def test_escape_and_a_miss_fly_back_and_send_no_op(ana, ben):
    ana.lift("a")
    ana.hover_end_of("doing")
    expect(ben.ghost).to_be_attached()
    ana.press("Escape")
    expect(ben.ghost).to_have_count(0)
    ana.drop()
    ana.lift("a")
    ana.mouse.move(1200, 500)
    ana.drop()
    assert ana.ops == []
    expect(ana.item("a")).to_have_css("opacity", "1")


def test_the_archive_zone_appears_during_a_drag(ana, ben):
    zone = ana.find(".archive-zone")
    expect(zone).to_be_hidden()
    ana.lift("b")
    ana.hover(zone)
    ana.drop()
    ana.notice.hover()
    ben.expect_cards("todo", ["a", "c"])
    ana.button("Undo", ana.notice).click()
    ben.expect_cards("todo", ["a", "b", "c"])


def test_near_an_edge_the_list_scrolls_and_then_the_board(arrive, board):
    board.add("done", *(f"card{number}" for number in range(20)))
    board.add("board", "later", kind="list")

    ana = arrive(viewport={"width": 880, "height": 500}).open(board.link())
    scroller = ana.item("done").locator(".list-scroller")
    ana.lift("a")
    ana.mouse.move(872, ana.point(scroller, down=1)[1] - 4)
    wait_until(lambda: ana.find(".board").evaluate("board => board.scrollLeft > 0"))
    assert scroller.evaluate("list => list.scrollTop") > 400
    expect(ana.item("later")).to_be_in_viewport(ratio=1)
    ana.mouse.move(400, 300)
    ana.hover_end_of("later")
    ana.drop()
    ana.expect_cards("later", ["a"])


def test_a_list_for_any_file_takes_no_plain_card(ana):
    set_rule(ana, "doing", "Any file")
    ana.lift("a")
    ana.hover_end_of("doing")
    expect(ana.badge).to_have_text("“doing” takes only files.")
    ana.drop()
    Outside(ana.page, files=[NOTES]).hover(ana.point("doing")).drop()
    ana.expect_cards("doing", ["notes.txt"])
