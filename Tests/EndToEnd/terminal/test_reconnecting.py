import pytest
from harness import ops

from terminal.window import ENTER


@pytest.fixture
def board(own_server):
    return own_server.new_board(todo=["a", "b", "c"], doing=[], done=["x", "y"])


def test_a_drag_outlives_a_restart_of_the_server(user, ana, board):
    ben = user.tui(board.link(), "Ben")
    ana.press(" l")
    ben.sees("Ana is moving “a” to “doing”")
    board.server.kill()
    for window in ana, ben:
        window.sees("○ offline")
    ben.stops_seeing("Ana")

    board.server.start()
    ben.sees("Ana is moving “a” to “doing”")
    ana.press("l", ENTER)
    for window in ana, ben:
        window.shows(todo=["b", "c"], doing=[], done=["a", "x", "y"])


def test_drops_made_offline_show_as_pending_and_land_once(ana, board):
    seq = board.snapshot()["seq"]
    board.server.stop()
    ana.sees("○ offline")
    ana.press("LnOffline", ENTER)
    ana.sees("◌ 2 pending")
    assert ana.columns["doing"] == ["◌ a", "◌ Offline"]

    board.server.start()
    ana.shows(todo=["b", "c"], doing=["a", "Offline"])
    ana.stops_seeing("pending")
    assert board.snapshot()["seq"] == seq + 2


def test_a_short_break_raises_no_alarm(ana, board):
    ana.sees("● live")
    drawn = len(ana.frames)
    board.server.kill()
    ana.sees("○ offline")
    ana.sees("Reconnecting.")
    first = next(text for text in ana.frames[drawn:] if "● live" not in text)
    assert "○ connecting" in first and "Reconnecting" not in first


def test_a_file_dropped_offline_is_uploaded_later(user, ana, board):
    path = user.home / "plan.txt"
    path.write_text("the plan")
    board.server.stop()
    ana.sees("○ offline")
    ana.paste(str(path))
    ana.press("a")
    ana.sees("◌ plan.txt")
    board.server.start()
    ana.sees("1 file")
    assert [file["size"] for file in board.snapshot()["items"]["a"]["files"]] == [8]


def test_quitting_waits_for_pending_drops_unless_told_twice(user, board):
    patient, hasty = user.tui(board.link()), user.tui(board.link(), "Ben")
    board.server.stop()
    for window, keys in (patient, "Lq"), (hasty, "jLq"):
        window.sees("○ offline")
        window.press(keys)
        window.sees("Waiting for 1 change to land.")
    hasty.press("q")
    assert hasty.exit_status() == 4
    hasty.sees("1 change may not have landed.")

    board.server.start()
    assert patient.exit_status() == 0
    assert board.children("doing") == ["a"]


def test_a_drop_that_is_refused_while_quitting_is_not_passed_over(ana, board):
    board.do(ops.edit("doing", locked=True))
    board.server.stop()
    ana.sees("○ offline")
    ana.press("Lq")
    ana.sees("Waiting for 1 change to land.")
    board.server.start()
    ana.sees("“doing” is locked.")
    ana.press("?")
    ana.sees("move the focus")


def test_watch_misses_nothing_across_a_restart(user, board):
    with user.start("watch", board.link()) as watch:
        try:
            lines = iter(watch.stdout.readline, "")
            assert next(lines).startswith("Watching “Launch”")
            board.server.kill()
            assert any(line.startswith("Reconnecting.") for line in lines)
            board.server.start()
            board.do(ops.move("a", "done"), name="Ben")
            assert any(line.endswith("Ben moved “a” to “done”\n") for line in lines)
        finally:
            watch.kill()
