import pytest
from harness import ops
from playwright.sync_api import expect


def test_a_mouse_lifts_after_five_pixels_and_no_click_follows(ana):
    x, y = ana.point("a")
    ana.mouse.move(x, y)
    ana.mouse.down()
    ana.mouse.move(x + 4, y)
    ana.settle()
    expect(ana.find(".preview")).to_have_count(0)
    ana.mouse.move(x + 6, y)
    expect(ana.find(".preview")).to_have_text("a")
    expect(ana.item("a")).to_have_css("opacity", "0.4")
    ana.drop()
    assert ana.ops == []
    expect(ana.panel).to_be_hidden()
    ana.open_card("a")


def test_lifting_a_selected_card_lifts_the_selection_in_board_order(ana, ben):
    ana.item("y").click(modifiers=["Control"])
    ana.item("c").click(modifiers=["Control"])
    ana.item("b").click(modifiers=["Shift"])
    ana.lift("c")
    expect(ana.find(".preview .preview-count")).to_have_text("3")
    expect(ben.ghost.locator(".preview-count")).to_have_text("3")
    ana.hover_end_of("doing")
    ana.drop()
    ben.expect_cards("doing", ["b", "c", "y"])
    expect(ana.find("[data-selected]")).to_have_count(0)


def test_a_key_adds_the_card_under_the_mouse_once(ana):
    ana.lift("a")
    ana.hover("x")
    ana.settle()
    ana.press("a", "a")
    expect(ana.find(".preview-count")).to_have_text("2")
    ana.hover_end_of("doing")
    ana.drop()
    ana.expect_cards("doing", ["a", "x"])


@pytest.mark.parametrize("role, is_locked", [("viewer", False), ("editor", True)])
def test_a_viewer_and_a_locked_list_lift_nothing(arrive, board, role, is_locked):
    board.do(ops.edit("todo", locked=is_locked))
    ana = arrive().open(board.link(role))
    ana.hover("a")
    ana.mouse.down()
    ana.hover_end_of("doing")
    ana.settle()
    expect(ana.find(".preview")).to_have_count(0)
    ana.mouse.up()
    ana.item("a").focus()
    ana.press("Space")
    expect(ana.announcement).to_contain_text("locked" if is_locked else "only view")
    assert "lift" not in [message["type"] for message in ana.sent]


def test_a_list_is_dragged_by_its_header(ana, ben, board):
    ana.lift(ana.button("todo"))
    ana.mouse.move(*ana.point("done", across=0.8))
    expect(ana.find(".lane-x > .gap")).to_be_visible()
    expect(ben.ghost).to_contain_text("todo")
    ana.drop()
    expect(ben.find(".list-title")).to_have_text(["doing", "done", "todo"])
    expect(ana.find(".popover")).to_have_count(0)
