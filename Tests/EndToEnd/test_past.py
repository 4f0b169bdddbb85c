"""The board as it was, who may see that, erasing it, and the charts that follow from the log."""

import copy
import json
import math
import os
import random
import shutil
import sqlite3
import time
from contextlib import closing

from harness import ops
from harness.board import Board
from harness.command import liftboard
from harness.history import backdate, instant
from harness.metrics import wait_for_maintenance
from harness.replica import Replica
from harness.server import ROOT, Server
from harness.uploads import upload

SEED = int(os.environ.get("LIFTBOARD_SEED", "1"))
HOUR, DAY = 3600, 86_400


def at(board, moment, role="editor"):
    reply = board.request("GET", f"?at={moment}", role=role)
    if reply.status != 200:
        return reply.status
    return {name: value for name, value in reply.json.items() if name != "features"}


def random_op(chance, replica, sent):
    """Any op, which the board may well refuse."""
    items = [id for id in replica.items if id != "board"]
    one, other, new = chance.choice(items), chance.choice(items), f"n{len(sent)}"
    lists = replica.children.get("board") or ["board"]
    return chance.choice(
        [
            ops.drop([ops.new(new)], chance.choice(lists)),
            ops.drop([ops.new(new, "list")], "board"),
            ops.drop([{"copy": one, "as": new}], chance.choice(lists)),
            ops.move(one, chance.choice(lists), index=chance.randrange(4)),
            ops.move(one, other),
            ops.move(one, "archive"),
            ops.edit(one, title=new),
            {"kind": "edit", "items": list({one, other}), "merge": {"custom": {new[:2]: new}}},
            {"kind": "drop", "items": [{"move": one}], "edit": {"fields": {"done": True}}},
            {"kind": "comment", "item": one, "text": new},
            {"kind": "undo", "op": chance.choice(sent[-5:] or ["none"])},
            {"kind": "delete", "items": replica.children.get("archive", [])[:1] or [one]},
        ]
    )


def without(snapshot, deleted):
    """What outlived its container takes its place if it can, and otherwise lies in the archive."""
    items = {id: fields for id, fields in snapshot["items"].items() if id not in deleted}
    children = {"archive": set()}

    def survivors(container):
        for id in snapshot["children"].get(container, []):
            yield from survivors(id) if id in deleted else [id]

    for container in set(snapshot["children"]) - deleted - {"archive"}:
        children[container] = list(survivors(container))
    cards = {id for id in children.get("board", []) if items[id]["kind"] == "card"}
    children["board"] = [id for id in children.get("board", []) if id not in cards]
    children["archive"] = cards | set(survivors("archive"))
    return items, {container: ids for container, ids in children.items() if ids}


def test_each_past_moment_is_the_replica_as_it_was_then(own_server):
    chance = random.Random(SEED)
    board = own_server.new_board()
    peer, replica = board.join(), Replica(board.snapshot())
    moments, sent = [copy.deepcopy(replica.snapshot())], []

    def do(op):
        sent.append(f"o{len(sent)}")
        peer.do(op, sent[-1])
        for event in board.request("GET", f"/events?after={replica.seq}").json["events"]:
            replica.apply(event)
            moments.append(copy.deepcopy(replica.snapshot()))

    do(ops.drop([ops.new(id, "list") for id in ("todo", "done")], "board"))
    for _ in range(150):
        do(random_op(chance, replica, sent) if len(replica.items) > 1 else ops.edit("board"))
    # Enough events for a checkpoint, so that moments on both sides of one are asked for.
    for number in range(1000):
        peer.send(type="op", id=f"t{number}", **ops.edit("board", title=str(number)))
    do(ops.edit("board", title="Last"))
    while replica.seq < board.snapshot()["seq"]:
        do(ops.edit("board"))
    for _ in range(100):
        do(random_op(chance, replica, sent) if len(replica.items) > 1 else ops.edit("board"))
    wait_for_maintenance(own_server)

    deleted = {id for moment in moments for id in moment["items"]} - set(replica.items)
    assert deleted, "the seed is no use"
    for moment in moments:
        if moment["items"]["board"]["title"].isdigit() and moment["seq"] % 50:
            continue
        shown = at(board, moment["seq"])
        assert shown["seq"] == moment["seq"]
        assert without(shown, set()) == without(moment, deleted), moment["seq"]
    assert at(board, replica.seq + 1) == at(board, "soon") == at(board, -1) == 400


def test_an_owner_opens_the_past_to_viewers_and_erases_it(own_server):
    board = own_server.new_board(todo=["a", "b"])
    board.do(ops.edit("a", title="Zanzibar", description="Zanzibar " * 2000))
    board.do(ops.edit("todo", locked=True))
    assert ops.reasons(board.post(ops.edit("a", limit=1)).json) == ["misfit"]
    board.do(ops.edit("todo", locked=None))
    last = board.do(ops.edit("a", title="Plain", description=None))["seq"]
    upload(board, "p", b"abc", into="b")
    now = time.time()
    backdate(board, {seq: now - 9 * DAY + seq * HOUR for seq in range(1, last + 1)})
    present = board.snapshot()
    since = board.request("GET").headers["Liftboard-History"]

    assert at(board, 3, "viewer") == board.request("GET", "/flow", role="viewer").status == 403
    assert board.request("PUT", "/past", {"viewers": True}, "owner").json["viewers"]
    assert at(board, 3, "viewer")["items"]["a"]["title"] == "Zanzibar"
    assert at(board, instant(now - DAY))["seq"] == last
    assert at(board, instant(now - 10 * DAY)) == 410
    assert at(board, last + 1)["items"]["p"]["kind"] == "placeholder"

    then = at(board, last)
    past = board.request("DELETE", f"/past?before={instant(now - DAY)}", role="owner").json
    assert (past["first"], past["from"], past["because"]) == (last, instant(now - DAY), "erased")
    for _ in ("while it runs", "after a restart"):
        assert at(board, last - 1) == board.request("GET", "/events?after=2").status == 410
        assert (at(board, last), board.snapshot()) == (then, present)
        assert len(board.request("GET", "/activity").json["activity"]) == 2
        peer = board.join()
        peer.replica, peer.history = Replica({**present, "seq": 2}), since
        assert "board" in peer.connect().welcome
        wait_for_maintenance(own_server)
        assert own_server.places_with("Zanzibar") == []
        own_server.stop(), own_server.start()
    assert liftboard("check", *own_server.places).returncode == 0


def test_the_history_of_a_released_board_begins_where_it_can_be_rebuilt(tmp_path):
    recorded = json.loads((ROOT / "Tests/Fixtures/format-1.json").read_text())
    for name in ("empty", "imported"):
        shutil.copytree(ROOT / "Tests/Fixtures/format-1", tmp_path / name / "data")
    # A board that began with a label, which no event has made.
    with closing(sqlite3.connect(tmp_path / "imported/data/liftboard.sqlite")) as rows, rows:
        rows.execute("""UPDATE checkpoints SET state = json_set(state,
            '$.board.items.old', json('{"kind": "label"}'), '$.board.children."$labels"[#]', 'old')""")

    with Server(tmp_path / "empty") as server:
        board = Board(server, recorded["snapshot"]["id"], recorded["keys"])
        assert at(board, 0)["items"] == {"board": {"kind": "board", "title": "Launch"}}
        number = board.snapshot()["items"]["a"]["number"]
        assert at(board, 2)["items"]["a"] == {"kind": "card", "title": "a", "number": number}
    with Server(tmp_path / "imported") as server:
        board = Board(server, recorded["snapshot"]["id"], recorded["keys"])
        past = board.request("GET", "/past").json
        assert (past["first"], past["because"], at(board, 10)) == (11, "upgraded", 410)
        assert "old" in at(board, 11)["items"]


def test_the_charts_agree_with_a_diary_of_the_work(own_server):
    """The answers are worked out from what each card's owner wrote down, and not from the log."""
    chance, offset = random.Random(SEED), -5 * HOUR
    lists = ["ideas", "doing", "review", "done"]
    board = own_server.new_board(**{name: [] for name in lists})
    now = int(time.time())
    diary = {}
    for card in (f"c{number}" for number in range(40)):
        path = chance.choice(
            [
                ["ideas"],
                ["ideas", "archive"],
                ["ideas", "doing"],
                ["doing", "review", "doing", "review"],
                ["ideas", "doing", "done", "review"],
                ["ideas", "done"],
                ["done"],
                ["ideas", "doing", "review", "done"],
                ["ideas", "doing", "done", "doing", "done", "archive"],
            ]
        )
        moments = sorted(chance.sample(range(now - 20 * DAY, now), len(path)))
        diary[card] = list(zip(moments, path, strict=True))
    times = dict.fromkeys(range(1, 5), now - 21 * DAY)
    for when, place, card in sorted((*step, c) for c in diary for step in diary[c]):
        item = ops.new(card) if when == diary[card][0][0] else {"move": card}
        times[board.do(ops.drop([item], place))["seq"]] = when
    backdate(board, times)

    flow = board.request("GET", f"/flow?days=14&offset={offset // 60}").json
    today = next(
        d for d in (now + offset, now + offset + DAY) if instant(d)[:10] == flow["days"][-1]
    )
    ends = [today // DAY * DAY + DAY - offset - back * DAY for back in reversed(range(14))]

    def place_at(card, end):
        places = [place for when, place in diary[card] if when < end]
        return "done" if places[-2:] == ["done", "archive"] else places[-1] if places else None

    started = {c: next((t for t, p in diary[c] if p in ("doing", "review")), None) for c in diary}
    finished = {
        card: max(when for when, place in steps if place == "done")
        for card, steps in diary.items()
        if place_at(card, math.inf) == "done" and len(steps) > 1
    }
    finished = {card: when for card, when in finished.items() if when >= ends[0] - DAY}
    cycles = sorted(when - started[card] for card, when in finished.items() if started[card])
    assert len(cycles) > 3, "the seed is no use"

    assert flow["days"] == [instant(end + offset - 1)[:10] for end in ends]
    assert flow["lists"] == [
        {"id": name, "counts": [sum(place_at(c, end) == name for c in diary) for end in ends]}
        for name in lists
    ]
    assert flow["throughput"] == [sum(e - DAY <= t < e for t in finished.values()) for e in ends]
    assert flow["percentiles"] == {
        str(share): next(t for n, t in enumerate(cycles, 1) if n * 100 >= share * len(cycles))
        for share in (50, 85, 95)
    }
    assert {c["id"]: (c["started"], c["finished"]) for c in flow["finished"]} == {
        card: (instant(started[card]), instant(when))
        for card, when in finished.items()
        if started[card]
    }
    working = [card for card in diary if place_at(card, math.inf) in ("doing", "review")]
    assert [(c["id"], c["list"], c["started"]) for c in flow["inProgress"]] == [
        (card, diary[card][-1][1], instant(started[card]))
        for card in sorted(working, key=started.get)
    ]

    # Asking again takes in what has happened since, and other lists give other answers.
    board.do(ops.edit(working[0], done=True))
    again = board.request("GET", "/flow?days=14").json
    assert again["finished"][0]["id"] == working[0]
    assert again["inProgressCount"] == len(working) - 1
    late = board.request("GET", "/flow?start=review").json
    assert {card["list"] for card in late["inProgress"]} == {"review"}
    assert board.request("GET", "/flow?done=c1").status == 400
