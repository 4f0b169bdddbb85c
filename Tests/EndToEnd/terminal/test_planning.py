from datetime import UTC, datetime, timedelta

from harness import ops
from harness.server import BINARY

from terminal.boards import add_roster, comes_to_have, item, titles
from terminal.window import ENTER, ESCAPE


def test_a_day_is_planned_from_the_keyboard(ana, board):
    ana.press("3")
    ana.has_focus_on("• x")
    ana.press("oBelow", ENTER, "OBetween", ENTER)
    ana.shows(done=["x", "Between", "Below", "y"])

    ana.press("t#2", ENTER)
    ana.has_focus_on("• b")
    seq = board.snapshot()["seq"]
    ana.press("vjvx")
    comes_to_have(board, "c", done=True)
    assert (item(board, "b")["done"], board.snapshot()["seq"]) == (True, seq + 1)
    ana.press(">doi", ENTER)
    ana.shows(todo=["a"], doing=["b", "c"])
    assert titles(board, "doing") == ["b", "c"]

    ana.press("z")
    ana.until(lambda: [line.split() for line in ana.columns["todo"]] == [["•", "a", "#1"]])
    assert ana.find("✓ c")[1] == ana.find("✓ b")[1] + 1


def test_changes_to_different_lines_and_fields_are_both_kept(user, board):
    board.do(ops.edit("a", description="one\ntwo\nthree"))
    editor = user.editor('clear; echo Editing; read key; sed -i s/one/ONE/ "$1"')
    ana, ben = user.tui(board.link(), EDITOR=editor), board.join("Ben")
    ana.press("E")
    ana.sees("Editing")
    ben.do(ops.edit("a", description="one\ntwo\nTHREE"))
    ana.press(ENTER)
    comes_to_have(board, "a", description="ONE\ntwo\nTHREE")

    ana.sees("were merged")
    ana.press("fSize", ENTER, "M")
    ana.sees("Size: M")
    ben.do({"kind": "edit", "item": "a", "merge": {"custom": {"Size": "L", "Cost": "3"}}})
    ana.press(ENTER)
    ana.sees("save mine anyway")
    ana.press("y")
    comes_to_have(board, "a", custom={"Size": "M", "Cost": "3"})


def test_it_offers_your_boards_and_opens_on_a_cards_link(user, server, board, link):
    user.run("remember", "launch", link)
    user.run("remember", "a-relaunch", server.new_board("Other").link())
    bare = user.window(BINARY, "tui", LC_ALL="C", TERM="xterm")
    bare.sees("a-relaunch")
    bare.press("launch", ENTER)
    bare.sees("* live")
    bare.sees("| * a")
    assert bare.received.isascii() and b"38;5" not in bare.received

    board.do(ops.edit("b", description="Some **bold** words\n\n- [x] ticked"))
    linked = user.tui(f"{server.url}/b/{board.id}?card=%232")
    linked.sees("Some bold words")
    linked.sees("[x] ticked")
    assert linked.cell_at("bold").bold


def test_a_meeting_in_other_views_is_seen_and_joined_from_the_terminal(ana, board):
    add_roster(board)
    board.do(ops.edit("done", onEnter={"fields": {"done": True}, "add": {"assignees": ["$me"]}}))
    ben = board.join("Ben")
    ben.send(type="lift", items=["b"])
    ben.send(type="hover", to=None, edit={"fields": {"due": "2027-03-05"}})
    ana.until(lambda: "→ Fri 5 March" in ana.columns["todo"])
    ben.send(type="hover", to=None, edit={"add": {"assignees": ["zoe"]}})
    ana.sees("Ben is moving “b” → Zoë")
    ben.send(type="hover", to={"in": "done"})
    ana.sees("will mark done, and assign Ben")
    ben.send(type="release")

    ben.send(type="point", at=["y", 500, 500])
    ana.until(lambda: ana.columns["done"] == ["• x", "Ben", "• y"])
    ben.send(type="status", status={"open": "x"})
    ana.sees("Ben reading")
    ana.press("j", ENTER)
    ben.until(lambda: "b" in [at[0] for at in ben.presence["pointers"].values()])
    ben.until(lambda: any({"open": "b"} in m.get("statuses", {}).values() for m in ben.log))

    ends = (datetime.now(UTC) + timedelta(minutes=10)).strftime("%Y-%m-%dT%H:%M:%SZ")
    board.do(ops.edit("board", voteBudget=3, timer={"seconds": 600, "ends": ends}))
    ana.until(lambda: " 9:" in ana.text.split("\n")[0], "the timer to run")
    ana.press(ESCAPE, "Mzoe", ENTER, "++")
    comes_to_have(board, "b", votes={"zoe": 2})
    ana.sees("2 votes")
    ana.sees("1 vote left")
