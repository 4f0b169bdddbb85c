"""Typed text and unanswered ops outlive the terminal that had them."""

import json
import os
import signal
from pathlib import Path

import pytest
from harness import ops
from harness.waiting import wait_until

from terminal.boards import comes_to_have, item, titles
from terminal.relay import Relay
from terminal.window import ENTER, ESCAPE, TAB

WRITE_AND_WAIT = 'echo Mine > "$1"; clear; echo Editing; read key'
KEPT = "unsent work is kept"


@pytest.fixture
def board(own_server):
    return own_server.new_board(todo=["a", "b", "c"], doing=[], done=["x", "y"])


def kept_files(user):
    return list(user.home.glob(".local/state/liftboard/unsent/*/*"))


def end(window, sent=signal.SIGKILL):
    """Signals the terminal and its editor, as closing a window does, and waits for both to go."""
    pid = window.process.pid
    children = [
        child
        for task in Path(f"/proc/{pid}/task").iterdir()
        for child in read_or_empty(task / "children").split()
    ]
    os.killpg(pid, sent)
    window.exit_status()
    wait_until(lambda: not any(read_or_empty(f"/proc/{child}/cmdline") for child in children))


def read_or_empty(path):
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def comments(board):
    return [each["text"] for each in board.request("GET", "/comments?item=a").json["comments"]]


def replace_link(board):
    board.keys["editor"] = board.request("POST", "/keys/editor", role="owner").json["key"]


def go_offline(board, *windows):
    board.server.stop()
    for window in windows:
        window.sees("○ offline")


@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGKILL])
def test_a_prompt_and_an_outbox_survive_a_closed_window(user, ana, board, sent):
    seq = board.snapshot()["seq"]
    go_offline(board, ana)
    ana.press("cSaid offline", ENTER, "LnHalf a tho")
    ana.sees("Half a tho")
    assert {path.stat().st_mode & 0o77 for path in kept_files(user)} == {0}
    end(ana, sent)

    board.server.start()
    later = user.tui(board.link())
    later.sees("Unsent card for “doing”: Half a tho")
    later.shows(doing=["a"])
    later.press("eught", ENTER)
    later.shows(doing=["a", "Half a thought"])
    assert (comments(board), board.snapshot()["seq"]) == (["Said offline"], seq + 3)
    later.until(lambda: not kept_files(user))


def test_an_op_that_landed_unanswered_does_not_land_again(user, board):
    with Relay(board.server) as relay:
        ana = user.tui(relay.link(board))
        relay.stall_after = 0
        ana.press("cOnly once", ENTER)
        wait_until(lambda: comments(board))
        end(ana)
        relay.stall_after = None
        replace_link(board)
        user.tui(relay.link(board)).sees("Sent 1 change")
    assert comments(board) == ["Only once"]


def test_an_outbox_survives_a_replaced_link(user, board):
    ana = user.tui(board.link())
    go_offline(board, ana)
    ana.press("nOffline", ENTER)
    ana.sees("◌ 1 pending")
    ana.process.send_signal(signal.SIGSTOP)
    board.server.start()
    replace_link(board)
    ana.process.send_signal(signal.SIGCONT)
    assert ana.exit_status() == 5
    ana.sees(KEPT)

    user.tui(board.link("viewer")).sees("view only")
    user.tui(board.link()).shows(todo=["a", "b", "c", "Offline"])


def test_editor_text_survives_a_replaced_link(user, board):
    ana = user.tui(board.link(), EDITOR=user.editor(WRITE_AND_WAIT))
    ana.press("E")
    ana.sees("Editing")
    replace_link(board)
    ana.press(ENTER)
    assert ana.exit_status() == 5
    ana.sees(KEPT)

    later = user.tui(board.link(), EDITOR="true")
    # It is an op or a draft, depending on whether the terminal knew of the new link in time.
    later.until(lambda: later.find("Unsent description") or later.find("Sent 1 change"))
    if later.find("Unsent description"):
        later.press("e")
    comes_to_have(board, "a", description="Mine")


@pytest.mark.parametrize("sent", [signal.SIGHUP, signal.SIGKILL])
def test_editor_text_survives_a_closed_window_and_then_a_conflict(user, board, sent):
    ana = user.tui(board.link(), EDITOR=user.editor(WRITE_AND_WAIT))
    ana.press("E")
    ana.sees("Editing")
    end(ana, sent)
    board.do(ops.edit("a", description="Theirs"))

    later = user.tui(board.link(), EDITOR="true")
    later.sees("e edit both")
    later.press("e")
    merged = "<<<<<<< yours\nMine\n=======\nTheirs\n>>>>>>> on the board"
    comes_to_have(board, "a", description=merged)
    later.until(lambda: not kept_files(user))


def test_a_conflict_that_is_not_settled_yet_survives_too(user, board):
    ana = user.tui(board.link(), EDITOR=user.editor(WRITE_AND_WAIT))
    ana.press("E")
    ana.sees("Editing")
    board.do(ops.edit("a", description="Theirs"), name="Ben")
    ana.press(ENTER)
    ana.sees("Ben changed “a” first")
    end(ana)

    later = user.tui(board.link())
    later.sees("Unsent description of “a”: Mine")
    later.press(ESCAPE)
    later.until(lambda: not kept_files(user))
    assert item(board, "a")["description"] == "Theirs"


def test_an_offline_edit_that_is_refused_later_gives_its_text_back(user, ana, board):
    go_offline(board, ana)
    ana.press("e mine", ENTER)
    ana.sees("◌ 1 pending")
    end(ana)
    board.server.start()
    board.do(ops.edit("a", title="theirs"), name="Ben")

    later = user.tui(board.link())
    later.sees("Ben changed")
    later.press("y")
    comes_to_have(board, "a", title="a mine")


def test_the_copy_that_an_editor_saves_on_a_hang_up_is_used(user, board):
    editor = user.editor('echo Rescued > "$1.save"; clear; echo Editing; read key')
    ana = user.tui(board.link(), EDITOR=editor)
    ana.press("c", TAB)
    ana.sees("Editing")
    end(ana)
    later = user.tui(board.link(), EDITOR="true")
    later.sees("Unsent comment on “a”: Rescued")
    later.press("e")
    later.until(lambda: comments(board) == ["Rescued"])


def test_an_editor_that_fails_loses_nothing(user, board):
    editor = user.editor('grep -q more "$1" || { echo more >> "$1"; exit 1; }')
    ana = user.tui(board.link(), EDITOR=editor)
    ana.press("cSome", TAB)
    ana.sees("the editor gave up")
    ana.press("e")
    ana.until(lambda: comments(board) == ["Some\nmore"])


def test_a_file_that_is_still_open_in_an_editor_is_left_alone(user, board):
    gate = user.home / "gate"
    os.mkfifo(gate)
    editor = user.editor(f'trap "" HUP; clear; echo Editing; read key < {gate}; echo Late > "$1"')
    ana = user.tui(board.link(), EDITOR=editor)
    ana.press("E")
    ana.sees("Editing")
    try:
        ana.process.kill()
        ana.exit_status()
        assert not user.tui(board.link()).find("Unsent")
    finally:
        gate.write_text("\n")
    [noted] = user.home.rglob("editor.pid")
    wait_until(lambda: not read_or_empty(f"/proc/{noted.read_text()}/cmdline"))
    user.tui(board.link()).sees("Unsent description of “a”: Late")


def test_terminals_keep_their_work_apart(user, board):
    first, second = user.tui(board.link()), user.tui(board.link())
    for window, title in (first, "First"), (second, "Second"):
        window.press("n", title)
        window.sees(title)
    third = user.tui(board.link())
    assert not third.find("Unsent")
    third.press("q")
    assert third.exit_status() == 0

    end(first)
    end(second)
    later = user.tui(board.link())
    for _ in range(2):
        later.sees("Unsent card")
        later.press("e", ENTER)
    later.until(lambda: sorted(titles(board, "todo")[3:]) == ["First", "Second"])


def test_an_upload_goes_on_in_the_next_terminal(user, ana, board):
    path = user.home / "plan.txt"
    path.write_text("the plan")
    go_offline(board, ana)
    ana.paste(str(path))
    ana.press("aqq")
    assert ana.exit_status() == 4
    board.server.start()
    user.tui(board.link()).sees("1 file")
    assert [file["size"] for file in item(board, "a")["files"]] == [8]


def test_an_op_older_than_the_server_remembers_is_offered_as_text(user, ana, board):
    go_offline(board, ana)
    ana.press("cLong ago", ENTER)
    ana.sees("◌ 1 pending")
    end(ana)
    [path] = [path for path in kept_files(user) if path.suffix == ".json"]
    saved = json.loads(path.read_text())
    saved["work"]["ops"][0]["madeAt"] -= 31 * 86_400
    path.write_text(json.dumps(saved))

    board.server.start()
    later = user.tui(board.link())
    later.sees("will not be sent")
    later.press("j")
    later.sees("Unsent comment on “a”: Long ago")
    assert comments(board) == []


def test_without_a_place_to_keep_work_the_terminal_says_so_and_goes_on(user, board):
    (user.home / ".local").touch()
    ana = user.tui(board.link(), EDITOR=user.editor('echo Mine > "$1"'))
    ana.press("E")
    comes_to_have(board, "a", description="Mine")
    ana.sees("Unsent work will be lost")
