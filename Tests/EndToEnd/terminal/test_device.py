import signal

import pytest
from harness import ops
from harness.server import BINARY

from terminal.boards import add_card
from terminal.window import ENTER

HOSTILE = "\x1b]0;owned\x07\x1b[2J\x9b31m\u202eend"


@pytest.mark.parametrize("key", ["q", "\x03"])
def test_quitting_restores_the_terminal(ana, key):
    assert not ana.is_restored
    ana.press(key)
    assert ana.exit_status() == 0
    ana.until(lambda: ana.is_restored)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGUSR1"])
def test_a_signal_in_mid_drag_restores_the_terminal(ana, name):
    ana.press(" l")
    ana.sees("Move “a”")
    ana.process.send_signal(signal.Signals[name])
    assert ana.exit_status() == -signal.Signals[name]
    ana.until(lambda: ana.is_restored)


def test_a_replaced_key_restores_the_terminal_and_says_so(ana, board):
    board.request("POST", "/keys/editor", role="owner")
    assert ana.exit_status() == 5
    ana.sees("This link opens no board")
    ana.until(lambda: ana.is_restored)


def test_control_z_gives_the_shell_its_terminal_and_fg_takes_it_back(user, board):
    shell = user.window("bash", "--norc", "--noediting", "-i", LIFTBOARD_LINK=board.link())
    shell.press(f"{BINARY} tui", ENTER)
    shell.sees("● live")
    shell.press("\x1a")
    shell.sees("Stopped")
    assert shell.is_restored

    board.do(ops.move("a", "doing"))
    shell.press("fg", ENTER)
    shell.shows(todo=["b", "c"], doing=["a"])
    shell.press("q")
    shell.until(lambda: shell.is_restored)


def test_lists_scroll_both_ways_and_follow_a_resize(user, server):
    cards = [f"card{number}" for number in range(200)]
    board = server.new_board(**{f"list{number}": [] for number in range(5)}, long=cards)
    ana = user.tui(board.link())
    ana.sees("← 3 more")
    ana.press("G")
    ana.has_focus_on("• card199")
    ana.press("hhhhh")
    ana.until(lambda: list(ana.lists) == ["list0", "list1", "list2"])

    ana.resize(160, 40)
    ana.until(lambda: len(ana.lists) == 6 and ana.find("q quit")[1] == 39)
    ana.resize(10, 3)
    ana.sees("Too small")
    ana.resize(30, 10)
    ana.until(lambda: list(ana.lists) == ["list0"])


def test_wide_and_combining_text_keeps_the_columns_straight(ana, board):
    def frames():
        return [[x for x, cell in enumerate(row) if cell.data == "│"] for row in ana.cells]

    before = frames()
    for id, title in enumerate(
        ["日本語のとても長いカードの題名です", "👩‍💻 🇯🇵 ❤️ 🎉", "e\u0301" * 30]
    ):
        add_card(board, "doing", f"wide{id}", title=title)
    add_card(board, "doing", "last")
    ana.sees("• last")
    ana.sees("日本語")
    assert frames() == before


def test_control_characters_are_shown_and_not_obeyed(ana, board):
    ben = board.join("Ben" + HOSTILE)
    ben.do(ops.edit("a", title=HOSTILE, description=HOSTILE, custom={HOSTILE: HOSTILE}))
    ben.do({"kind": "comment", "item": "a", "text": "Said" + HOSTILE})
    ana.sees("␛]0;owned␇")
    ana.press(ENTER)
    ana.sees("Said␛")
    ana.press("\t")
    ana.sees("commented on")
    for sequence in "\x1b]0;", "\x07", "\x9b", "\u202e":
        assert sequence.encode() not in ana.received


def test_no_color_leaves_the_focus_and_drags_visible(user, board):
    ana = user.tui(board.link(), NO_COLOR="1")
    ben = board.join("Ben")
    ben.send(type="lift", items=["b"])
    ben.send(type="hover", to={"in": "doing"})
    ana.sees("▸ Ben")
    ana.has_focus_on("• a")
    assert {cell.fg for row in ana.cells for cell in row} == {"default"}


def test_only_what_changed_is_sent(ana, board):
    whole = len(ana.received)
    # Changes that are not on the screen must add nothing to the one that is.
    for number in range(20):
        board.do(ops.edit("x", custom={"unseen": str(number)}))
    board.do(ops.edit("y", title="why"))
    ana.sees("• why")
    assert len(ana.received) - whole < 60 < whole / 20


def test_it_refuses_to_run_without_a_terminal(user, link):
    assert "needs a terminal" in user.run("tui", link, status=2).stderr
