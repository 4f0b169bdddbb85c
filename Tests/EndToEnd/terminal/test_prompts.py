import pytest
from harness import ops

from terminal.boards import comes_to_have, titles
from terminal.window import ALT, CLEAR_LINE, ENTER, ESCAPE

BACKSPACE, YANK = "\x7f", "\x19"
UNKNOWN = [
    *(ALT + key for key in "zq\r日"),
    *("\x1b[15~", "\x1bO2P", "\x1b[[A", "\x1b[3;2~", "\x1b[?62;4c"),
    *("\x1b]11;rgb:dd/dd/dd\x07", "\x1bP>|dterm\x1b\\", '\x1b[M"dd'),
]


def test_alt_keys_edit_words_in_a_prompt(ana, board):
    ana.press("nwrite the old draft", ALT + BACKSPACE, "copy", ALT + "b", ALT + "b", ALT + "d")
    ana.press("new", "\x1b[1;5D", "\x1b[1;3D", ALT + "b", ALT + "c", ENTER)
    ana.shows(todo=["a", "b", "c", "Write the new copy"])
    assert board.children("archive") == []


def test_unknown_keys_and_reports_neither_cancel_a_prompt_nor_type_in_it(ana, board):
    ana.press("n", *(key + "d" for key in UNKNOWN), ENTER)
    ana.until(lambda: titles(board, "todo") == ["a", "b", "c", "d" * len(UNKNOWN)])
    assert board.children("archive") == []


def test_alt_keys_and_reports_are_no_commands_on_the_board(ana, board):
    seq = board.snapshot()["seq"]
    ana.press(*UNKNOWN, ALT + "d", ALT + BACKSPACE, "\x1b[3;5~", "x")
    comes_to_have(board, "a", done=True)
    assert board.snapshot()["seq"] == seq + 1


def test_escape_alone_cancels_and_control_y_brings_the_text_back(ana):
    ana.press("nSecond thoughts")
    ana.sees("Second thoughts")
    ana.press("\x1b")
    ana.stops_seeing("Second thoughts")
    ana.press("n", YANK, ENTER)
    ana.shows(todo=["a", "b", "c", "Second thoughts"])


@pytest.mark.parametrize(
    ("keys", "title"), [("y", "Mine"), ("e too" + ENTER, "Mine too"), (ESCAPE, "Theirs")]
)
def test_a_title_that_lost_a_conflict_is_kept_until_it_is_thrown_away(ana, board, keys, title):
    ana.press("e", CLEAR_LINE, "Mine")
    ana.sees("Title: Mine")
    board.do(ops.edit("a", title="Theirs"), name="Ben")
    ana.press(ENTER)
    ana.sees("Ben changed")
    ana.press(keys)
    ana.stops_seeing("throw mine away")
    comes_to_have(board, "a", title=title)


def test_a_card_that_a_full_list_refuses_can_go_to_another(ana, board):
    board.do(ops.edit("todo", limit=3))
    ana.press("nOne too many", ENTER)
    ana.sees("“todo” is full")
    ana.press("ln")
    ana.shows(todo=["a", "b", "c"], doing=["One too many"])


def test_a_comment_on_a_card_that_was_deleted_can_become_a_card(ana, board):
    ana.press("cStill needed")
    ana.sees("Comment: Still needed")
    board.do(ops.move("a", "archive"))
    board.do({"kind": "delete", "items": ["a"]})
    ana.press(ENTER)
    ana.sees("n make a card of it")
    ana.press("n")
    ana.shows(todo=["b", "c", "Still needed"])
