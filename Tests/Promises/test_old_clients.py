"""The release's terminal and `watch`, on a board where all that came later is used."""

import json

from harness import ops
from harness.server import Server
from terminal.user import User


def later_ops(comment):
    effects = {"fields": {"done": True, "due": "+3"}, "add": {"assignees": ["$me"]}}
    friday = {"fields": {"due": "2027-03-05"}}
    return [
        {"kind": "edit", "items": ["a", "b"], "merge": {"custom": {"Cost": "3"}}},
        {"kind": "edit", "item": "b", "add": {"labels": ["unknown"]}},
        {"kind": "drop", "items": [{"move": "b"}], "edit": friday},
        ops.edit("done", onEnter=effects),
        ops.move("a", "done"),
        {"kind": "editComment", "item": "a", "comment": comment, "text": "Second"},
        ops.edit("board", voteBudget=3, timer={"seconds": 60}, showAuthors=True, stack=True),
        ops.drop([ops.new("zoe", "person")], "$people"),
        {"kind": "vote", "person": "zoe", "on": "b"},
        ops.drop([ops.new("mine", "view", query="view=calendar")], "$views"),
        {"kind": "delete", "items": ["mine"]},
        ops.drop([ops.new("ours", "view", query="view=table")], "$views"),
    ]


def test_they_stay_in_step_and_never_reconnect(tmp_path):
    user = User(tmp_path)
    with Server(tmp_path) as server:
        board = server.new_board(todo=["a", "b", "c"], done=[])
        ben = board.join("Ben")
        comment = ben.do({"kind": "comment", "item": "a", "text": "First"})["seq"]
        ana, watch = user.tui(board.link()), user.start("watch", board.link(), "--json")
        try:
            assert [json.loads(watch.stdout.readline())["type"] for _ in range(2)] == [
                "snapshot",
                "status",
            ]
            ben.send(type="point", at=["c", 500, 500], anchor=["day:2027-03-05", 1, 2])
            ben.send(type="status", status={"open": "c", "typing": "c"})
            results = [ben.do(op) for op in later_ops(comment)]
            assert {result["status"] for result in results} == {"done"}
            for hover in (
                {"to": None, "edit": {"add": {"assignees": ["zoe"]}}},
                {"to": {"in": "done"}},
            ):
                ben.send(type="lift", items=["c"])
                ben.send(type="hover", **hover)
                ana.sees("Ben is moving “c”")
                ben.send(type="release")
                ana.stops_seeing("Ben is")

            ana.shows(todo=["b", "c"], done=["a"])
            ana.press("x")
            last = results[-1]["seq"] + 1
            seen = []
            while last not in seen:
                line = json.loads(watch.stdout.readline())
                assert line["type"] in ("event", "drag")
                seen += [line["seq"]] if line["type"] == "event" else []
            assert seen == list(range(comment + 1, last + 1))
            assert b"offline" not in ana.received
            assert user.json("show", board.link()) == board.snapshot()
        finally:
            watch.kill()
            user.close()
