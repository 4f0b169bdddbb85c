import pytest
from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.fingers import Fingers


@pytest.fixture
def ana(arrive, board):
    return arrive("Ana", **PHONE).open(board.link())


def hold(person, id):
    fingers = Fingers(person.page)
    fingers.down(person.point(id))
    expect(person.find(".preview")).to_be_visible()
    return fingers


def test_a_hold_lifts_and_the_drop_opens_nothing(ana):
    fingers = hold(ana, "a")
    fingers.move(ana.point_under("todo"))
    fingers.up()
    ana.expect_cards("todo", ["b", "c", "a"])
    ana.settle()
    expect(ana.panel).to_be_hidden()


def test_a_swipe_scrolls_and_lifts_nothing(ana, board):
    board.add("todo", *(f"card{number}" for number in range(40)))
    x, y = ana.point("card6")
    # However slow the machine, the hold's timer cannot run out ahead of the swipe.
    ana.page.clock.install(time=0)
    ana.stop_time()
    fingers = Fingers(ana.page)
    fingers.down((x, y))
    fingers.move((x, y - 200))
    scroller = ana.item("todo").locator(".list-scroller")
    wait_until(lambda: scroller.evaluate("list => list.scrollTop") > 100)
    ana.page.clock.run_for(1000)
    expect(ana.find(".preview")).to_have_count(0)


def test_a_second_finger_adds_a_card_once_and_toggles_copy(ana):
    fingers = hold(ana, "a")
    for _ in range(2):
        fingers.tap(ana.point("b"), finger=1)
    expect(ana.find(".preview-count")).to_have_text("2")
    fingers.tap(ana.point(ana.button("Copy")), finger=1)
    fingers.move(ana.point_under("todo"))
    expect(ana.badge).to_have_text("Copy")
    fingers.up()
    ana.expect_cards("todo", ["a", "b", "c", "a", "b"])


def test_one_finger_toggles_copy_by_resting_on_it(ana):
    fingers = hold(ana, "a")
    fingers.move(ana.point(ana.button("Copy")))
    expect(ana.button("Copy")).to_have_attribute("aria-pressed", "true")


def test_a_touch_drag_outlives_its_card_being_moved_by_someone_else(ana, board):
    fingers = hold(ana, "a")
    board.do(ops.move("a", "done"), name="Ben")
    expect(ana.badge).to_contain_text("Ben moved")
    fingers.move(ana.point_under("todo"))
    fingers.up()
    ana.button("Move anyway").tap()
    ana.expect_cards("todo", ["b", "c", "a"])


def test_a_phone_fits_the_page_and_follows_rotation(ana):
    def assert_fits():
        ana.settle()
        assert ana.page.evaluate("document.documentElement.scrollWidth === innerWidth")
        expect(ana.button("Share")).to_be_in_viewport(ratio=1)

    assert_fits()
    ana.item("a").tap()
    expect(ana.button("Close the panel")).to_be_in_viewport(ratio=1)
    assert_fits()
    ana.button("Close the panel").tap()
    ana.page.set_viewport_size({"width": 760, "height": 390})
    assert_fits()
    fingers = hold(ana, "a")
    fingers.move(ana.point("doing"))
    fingers.up()
    ana.expect_cards("doing", ["a"])
