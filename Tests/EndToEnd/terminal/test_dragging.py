import pytest
from harness import ops

from terminal.boards import add_card, titles
from terminal.window import DOWN, ENTER, ESCAPE, RIGHT


def test_it_opens_on_the_board_with_the_first_card_in_focus(ana):
    ana.shows(todo=["a", "b", "c"], doing=[], done=["x", "y"])
    ana.has_focus_on("• a")
    ana.press(DOWN, "ll")
    ana.has_focus_on("• y")


def test_a_card_is_lifted_aimed_and_dropped(ana, board):
    ana.press(" ", RIGHT, "l", DOWN, ENTER)
    ana.shows(todo=["b", "c"], done=["x", "a", "y"])
    ana.has_focus_on("• a")
    assert board.children("done") == ["x", "a", "y"]


def test_others_see_the_drag_and_its_cancelling(ana, board):
    ben = board.join("Ben")
    seq = ben.replica.seq
    ana.press(" lc")

    def proposals():
        return [(d["to"], d["proposal"]["operation"]) for d in ben.presence["drags"].values()]

    ben.until(lambda: proposals() == [({"in": "doing", "after": None, "index": 0}, "copy")])
    ana.press(ESCAPE)
    ben.until(lambda: not proposals())
    ana.shows(todo=["a", "b", "c"], doing=[])
    assert board.snapshot()["seq"] == seq


def test_a_drag_copies_nests_and_archives(ana, board):
    ana.press(" cl ")
    ana.shows(todo=["a", "b", "c"], doing=["a"])
    ana.press("h i", ENTER)
    ana.until(lambda: board.children("b") == ["a"])
    ana.sees("✓0/1")
    ana.press("j d", ENTER)
    ana.until(lambda: board.children("archive") == ["c"])


def test_several_cards_move_as_one_block(ana, board):
    ana.press("jjvkkv l", ENTER)
    ana.shows(todo=["b"], doing=["a", "c"])


def test_capitals_move_a_card_or_a_list_at_once(ana, board):
    ana.press("JJL")
    ana.shows(todo=["b", "c"], doing=["a"])
    ana.press("kH")
    ana.until(lambda: board.children("board") == ["doing", "todo", "done"])


def test_the_mouse_drags(ana, board):
    target = ana.sees("• y")
    ana.mouse("press", ana.sees("• b"))
    ana.mouse("drag", target)
    ana.sees("Move “b” to “done”")
    ana.mouse("release", target)
    ana.shows(todo=["a", "c"], done=["x", "b", "y"])


def test_a_peers_drag_has_their_name_and_colour_at_both_ends(ana, board):
    ben = board.join("Ben")
    ben.send(type="lift", items=["b"])
    ben.send(type="hover", to={"in": "done", "after": "x"})
    ana.sees("Ben is moving “b” to “done”")
    assert ana.columns["todo"][1].split() == ["┆", "b", "Ben"]
    assert ana.columns["done"][1].startswith("▸ Ben  b")
    assert ana.cell_at("┆").fg == ana.cell_at("▸").fg == ana.cell_at("Ben").fg != "default"

    ben.send(type="hover", to={"in": "done"}, operation="copy")
    ana.sees("+ Ben copy")
    board.do(ops.edit("done", limit=2))
    ana.sees("✗ Ben forbidden")
    ben.close()
    ana.stops_seeing("Ben")


def test_a_forbidden_drop_says_why_before_and_after(ana, board):
    board.do(ops.edit("doing", limit=0))
    ana.press(" l")
    ana.sees("✗ forbidden")
    ana.press(ENTER)
    ana.shows(todo=["a", "b", "c"], doing=[])
    ana.sees("“doing” is full")


def test_a_drag_out_of_a_template_is_a_copy(ana, board):
    board.do(ops.edit("todo", template=True))
    ana.sees("template")
    ana.press(" l ")
    ana.shows(todo=["a", "b", "c"], doing=["a"])


@pytest.mark.parametrize(("answer", "home"), [("y", "doing"), (ESCAPE, "done")])
def test_a_lost_race_names_the_winner_and_offers_to_move_anyway(ana, board, answer, home):
    ana.press(" l")
    ana.sees("Move “a” to “doing”")
    board.join("Ben").do(ops.move("a", "done"))
    ana.press(ENTER)
    ana.sees("Ben moved “a” to “done” first.")
    ana.sees("y move anyway")
    ana.press(answer)
    ana.stops_seeing("move anyway")
    ana.until(lambda: "a" in ana.lists[home] and "a" in board.children(home))


def test_under_a_filter_a_drop_lands_by_its_visible_neighbour_and_a_new_card_last(ana, board):
    add_card(board, "todo", "one", title="Café one")
    board.do(ops.drop([ops.new("two", title="CAFE two")], "done", after="x"))
    ana.press("/cafe", ENTER)
    ana.shows(todo=["Café one"], done=["CAFE two"])
    ana.press(" llj", ENTER, "ncafé three", ENTER)
    ana.shows(done=["CAFE two", "Café one", "café three"])
    assert titles(board, "done") == ["x", "CAFE two", "Café one", "y", "café three"]


def test_a_viewer_looks_and_cannot_lift(user, board):
    viewer = user.tui(board.link("viewer"))
    viewer.sees("view only")
    viewer.press(" ")
    viewer.sees("This link can view the board, but not change it.")
