"""With `dir=rtl` the first list is at the right, and everything sideways is mirrored."""

import pytest
from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

LISTS = [f"list{number}" for number in range(12)]
# The parser has made <html> by the time that it reports a change, and no module has run yet.
TURN_AROUND = """new MutationObserver((_, observer) => {
    document.dir = "rtl";
    observer.disconnect();
}).observe(document, {childList: true})"""


@pytest.fixture
def open_mirrored(arrive):
    def open_mirrored(board, **options):
        person = arrive("Amal", **options)
        person.page.add_init_script(TURN_AROUND)
        return person.open(board.link())

    return open_mirrored


@pytest.fixture
def amal(open_mirrored, board):
    return open_mirrored(board)


@pytest.fixture
def big_board(server):
    return server.new_board(**{name: [f"{name}-{row}" for row in range(30)] for name in LISTS})


def right_edge(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"]


def test_a_big_board_draws_the_cards_in_view_at_both_ends(open_mirrored, big_board):
    amal = open_mirrored(big_board)
    for name in LISTS[:4]:
        expect(amal.item(f"{name}-0")).to_be_in_viewport(ratio=1)
    assert right_edge(amal.item("list0")) > right_edge(amal.item("list1"))
    expect(amal.item("list11-0")).to_have_count(0)
    amal.find(".board").evaluate("board => board.scrollTo(-board.scrollWidth, 0)")
    expect(amal.item("list11-0")).to_be_in_viewport(ratio=1)
    expect(amal.item("list0-0")).to_have_count(0)


def test_a_card_and_a_list_land_where_the_pointer_is(amal, board):
    amal.lift("a")
    amal.hover_above("y")
    amal.drop()
    amal.expect_cards("done", ["x", "a", "y"])
    # The space after the last list takes no card.
    amal.lift("b")
    amal.mouse.move(60, 400)
    amal.drop()
    assert len(amal.ops) == 1

    amal.lift(amal.button("done"))
    amal.mouse.move(*amal.point("todo", across=0.9))
    expect(amal.find(".lane-x > .gap")).to_be_in_viewport(ratio=1)
    amal.settle()
    assert right_edge(amal.find(".lane-x > .gap")) > right_edge(amal.item("todo"))
    amal.drop()
    wait_until(lambda: board.children("board") == ["done", "todo", "doing"], "the list to move")


def test_the_arrows_go_the_way_that_they_point(amal, board):
    amal.item("a").focus()
    amal.press("ArrowLeft")
    expect(amal.button("doing")).to_be_focused()
    amal.press("ArrowLeft", "ArrowDown")
    expect(amal.item("x")).to_be_focused()
    amal.press("Space", "ArrowRight", "Enter")
    amal.expect_cards("doing", ["x"])
    amal.button("todo").focus()
    amal.press("Space", "ArrowLeft", "Enter")
    wait_until(lambda: board.children("board") == ["doing", "todo", "done"], "the list to move")


def test_the_board_scrolls_to_follow_the_keyboard(open_mirrored, big_board):
    amal = open_mirrored(big_board)
    amal.item("list0-0").focus()
    amal.press("Space", *["ArrowLeft"] * 8)
    expect(amal.item("list8").locator(".gap")).to_be_in_viewport(ratio=1)
    amal.press("Escape")
    expect(amal.item("list0-0")).to_be_in_viewport(ratio=1)


def test_a_drag_near_either_edge_scrolls_towards_it(open_mirrored, big_board):
    amal = open_mirrored(big_board)
    amal.lift("list0-3")
    amal.mouse.move(4, 350)
    expect(amal.item("list11")).to_be_in_viewport(ratio=1)
    amal.mouse.move(1276, 350)
    expect(amal.item("list0")).to_be_in_viewport(ratio=1)


def test_what_is_in_view_stays_still_when_a_list_is_added_before_it(open_mirrored, big_board):
    amal = open_mirrored(big_board)
    amal.find(".board").evaluate("board => board.scrollTo(-1500, 0)")
    before = amal.point("list6")
    big_board.join("Ben").submit(ops.drop([ops.new("first", "list")], "board", after=None))
    expect(amal.item("first")).to_be_attached()
    assert amal.point("list6") == before


def test_a_menu_starts_where_its_button_does(amal):
    button = amal.button("List menu", amal.item("doing"))
    button.click()
    amal.settle()
    assert right_edge(amal.find(".popover")) == pytest.approx(right_edge(button), abs=1)


def test_another_persons_drag_is_mirrored(open_mirrored, big_board):
    amal, ben = open_mirrored(big_board), big_board.join("Ben")
    ben.send(type="lift", items=["list0-0"])
    ben.send(type="hover", to={"in": "list1", "after": "list1-2"}, at=["list1-2", 100, 500])
    expect(amal.find(".marker")).to_be_visible()
    card = amal.item("list1-2")
    assert right_edge(amal.find(".marker")) == pytest.approx(right_edge(card), abs=3)
    x, _ = amal.point(card, across=0.9)
    wait_until(lambda: abs(amal.point(amal.ghost, across=0.5)[0] - x) < 3, "the ghost to arrive")

    ben.send(type="hover", to={"in": "list11", "after": None})
    expect(amal.ghost).to_have_attribute("data-edge", "left")
    expect(amal.ghost.locator(".name-tag")).to_be_in_viewport(ratio=1)


def test_the_badge_stays_on_the_screen(open_mirrored, board):
    amal = open_mirrored(board, viewport={"width": 700, "height": 500})
    amal.lift("a")
    amal.keyboard.down("Alt")
    amal.mouse.move(680, 300)
    expect(amal.badge).to_have_text("Copy")
    expect(amal.badge).to_be_in_viewport(ratio=1)


def test_a_count_in_english_still_reads_from_the_left(amal):
    amal.field("Search cards").fill("a")
    count = amal.item("todo").locator(".list-count")
    expect(count).to_have_text("1 of 3")
    lefts = count.evaluate("""({firstChild: text}) => [0, 2, 5].map((start) => {
        const range = new Range();
        range.setStart(text, start);
        range.setEnd(text, start + 1);
        return range.getBoundingClientRect().left;
    })""")
    assert lefts == sorted(lefts)
