"""Moving cards to another board, duplicating a board, and starting one from a template."""

import json
from concurrent.futures import ThreadPoolExecutor

from harness import ops
from harness.accounts import Account
from harness.board import Board
from harness.command import liftboard
from harness.metrics import wait_for_maintenance
from harness.uploads import PNG, stored_files
from harness.waiting import wait_until


def transfer(source, target, *items, id="t1", role="editor", **more):
    body = {"id": id, "items": items, "board": target.id, "key": target.keys["editor"], **more}
    return source.request("POST", "/transfers", body, role)


def comments(board, card):
    page = board.request("GET", f"/comments?item={card}").json["comments"]
    return [(comment["name"], comment["text"]) for comment in reversed(page)]


def titles(board, container):
    snapshot = board.snapshot()
    return [snapshot["items"][id]["title"] for id in snapshot["children"].get(container, [])]


def attach_picture(board, card):
    board.do(ops.drop([ops.promise("p", len(PNG), "a.png", "image/png", cover=True)], card))
    board.request("PUT", "/placeholders/p/thumbnail", PNG)
    board.request("PUT", "/placeholders/p", PNG)
    return board.snapshot()["items"][card]["cover"]


def test_a_card_moves_with_all_that_is_on_it_and_nobody_is_told(own_server):
    cleo = Account(own_server, "cleo")
    here, there = own_server.new_board(todo=["a", "b"]), own_server.new_board(inbox=["x"])
    cleo.add_to(here), cleo.add_to(there)
    dan = Account(own_server, "dan")
    dan.add_to(here)
    here.do(ops.drop([ops.new(name, "label") for name in ("Bug", "Big", "Unused")], "$labels"))
    there.do(ops.drop([ops.new("theirs", "label", title="bug")], "$labels"))
    here.add("a", "sub")
    here.do(ops.edit("a", labels=["Bug", "Big"], assignees=[cleo.person, dan.person]))
    for name, text in [("Ana", "First, @cleo"), ("Ben", "Zanzibar")]:
        here.do({"kind": "comment", "item": "a", "text": text}, name=name)
    file = attach_picture(here, "a")
    wait_for_maintenance(own_server)
    watcher = there.join("Ben")

    moved = transfer(here, there, "a", "sub", name="Ana")
    new = moved.json["items"]["a"]
    [event] = watcher.next("events")["events"]
    card = there.snapshot()["items"][new]
    assert event["by"]["name"] == "Ana" and event["seq"] == there.snapshot()["seq"]
    assert (titles(there, "inbox"), titles(here, "archive")) == (["x", "a"], ["a"])
    assert there.children(new) == [moved.json["items"]["sub"]]
    assert (card["number"], card["comments"], card["labels"][0]) == (2, 2, "theirs")
    assert titles(there, "$labels") == ["bug", "Big"]
    assert card["assignees"] == [cleo.person, dan.person]
    assert dan.view_of(there.id).request("GET").status == 401
    assert here.request("GET", "/activity").json["activity"][0]["key"] == "activity.movedAway"
    assert transfer(here, there, "a", "sub").json == moved.json
    assert transfer(here, there, "a", id="t2").status == 409

    # It owes nothing to the board that it came from, and comes back from the disk whole.
    wait_for_maintenance(own_server)
    assert there.id not in [notice["board"] for notice in cleo.inbox()]
    here.request("DELETE", role="owner")
    own_server.stop(), own_server.start()
    there.do({"kind": "comment", "item": new, "text": "Last"}, name="Ana")
    assert comments(there, new) == [("Ana", "First, @cleo"), ("Ben", "Zanzibar"), ("Ana", "Last")]
    assert there.request("GET", f"/files/{file}").body == PNG
    assert there.request("GET", f"/files/{file}/thumbnail").body == PNG
    for query in ("zanzibar", "%232"):
        [found] = cleo.request("GET", f"/api/me/search?q={query}").json["cards"]
        assert (found["item"], found["number"]) == (new, 2)
    middle = there.request("GET", f"/comments?item={new}").json["comments"][1]["id"]
    there.do({"kind": "uncomment", "item": new, "comment": middle})
    assert [text for _, text in comments(there, new)] == ["First, @cleo", "Last"]
    there.do(ops.move(new, "archive"))
    there.do({"kind": "delete", "items": [new]})
    wait_until(lambda: not stored_files(own_server), "the file to go")


def test_a_move_that_cannot_be_made_changes_neither_board(server):
    here, there = server.new_board(todo=["a", "b"], shut=["c"]), server.new_board(one=[])
    here.do(ops.edit("shut", locked=True))
    there.do(ops.edit("one", limit=1))
    before = here.snapshot(), there.snapshot()

    assert transfer(here, there, "a", role="viewer").status == 403
    assert transfer(here, there, "a", key=there.keys["viewer"]).status == 403
    assert transfer(here, here, "a").status == 400
    for cards, cause in [(["a", "b"], "room for only 1"), (["c"], "locked"), (["todo"], "not a")]:
        reply = transfer(here, there, *cards)
        assert reply.status == 409 and cause in reply.json["message"]
    assert (here.snapshot(), there.snapshot()) == before

    # Of several people who send one card to different boards at once, one succeeds.
    targets = [server.new_board(inbox=[]) for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda target: transfer(here, target, "a"), targets))
    assert sorted(reply.status for reply in replies) == [200, 409, 409, 409]
    assert sum(len(target.children("inbox")) for target in targets) == 1


def test_a_move_that_was_cut_short_is_finished_by_the_next_start(own_server):
    here, there = own_server.new_board(todo=["a", "b", "c"]), own_server.new_board(inbox=[])

    query = own_server.query

    def cut_short(card, before_writing_to):
        """The database refuses one board's event, and then the server is killed."""
        last = before_writing_to.snapshot()["seq"]
        own_server.stop()
        query(f"""CREATE UNIQUE INDEX broken ON events (board)
            WHERE board = '{before_writing_to.id}' AND seq >= {last}""")
        own_server.start()
        assert transfer(here, there, card).status == 503
        own_server.kill()
        assert json.loads(query("SELECT intent FROM transfers"))["items"] == [card]
        query("DROP INDEX broken")
        own_server.start()
        wait_until(lambda: card in here.children("archive"), "the move to be finished")

    cut_short("a", before_writing_to=there)
    cut_short("b", before_writing_to=here)
    assert (titles(here, "todo"), titles(there, "inbox")) == (["c"], ["a", "b"])
    assert transfer(here, there, "b").json["items"] == {"b": there.children("inbox")[1]}
    assert liftboard("check", *own_server.places).returncode == 0


def test_a_board_starts_from_a_template_and_is_duplicated(server):
    def create(template):
        body = {"title": "New", "template": template}
        return server.request("POST", "/api/boards", body, server.admin_key)

    assert create("waterfall").status == 400
    retrospective = Board(server, **create("retrospective").json).snapshot()["items"]["board"]
    assert (retrospective["voteBudget"], retrospective["stack"]) == (5, True)
    board = Board(server, **create("sprint").json)
    board.add("backlog", "a", "b")
    for card, place, is_done in [("a", "done", True), ("a", "doing", None), ("b", "done", True)]:
        board.do(ops.move(card, place))
        assert board.snapshot()["items"][card].get("done") == is_done
    board.do(ops.move("b", "archive"))
    assert board.snapshot()["items"]["b"]["done"]

    file = attach_picture(board, "a")
    assert board.request("POST", "/duplicate", {"title": "Again"}, "owner").status == 403
    body = {"title": "Again", "adminKey": server.admin_key}
    copy = Board(server, **board.request("POST", "/duplicate", body, "viewer").json)
    expected = board.snapshot()
    board.request("DELETE", role="owner")
    del expected["items"]["b"], expected["children"]["archive"]
    expected["items"]["board"]["title"] = "Again"
    assert copy.snapshot() == expected | {"id": copy.id, "seq": 0}
    assert copy.request("GET", f"/files/{file}").body == PNG
    assert copy.request("GET", f"/files/{file}/thumbnail").body == PNG
