"""What is deleted for good leaves every file of the data folder, and every table, while the server runs."""

import pytest
from harness import ops
from harness.command import liftboard
from harness.metrics import wait_for_maintenance
from harness.uploads import upload
from harness.waiting import wait_until

SECRET = "Zanzibar"


@pytest.fixture
def board(own_server):
    """An imported board, with the secret in every place that keeps a copy of a card's text."""
    sheet = f"List,Title\ntodo,{SECRET} imported\ntodo,Stays\n".encode()
    made = own_server.request("POST", "/api/import", sheet, own_server.admin_key).json
    board = own_server.new_board()
    board.id, board.keys, board.path = made["id"], made["keys"], f"/api/boards/{made['id']}"
    [board.list] = board.children("board")
    board.secret, board.other = board.children(board.list)

    board.do(ops.edit(board.secret, description=f"{SECRET} " * 5000))
    comment = board.do({"kind": "comment", "item": board.secret, "text": SECRET})["seq"]
    board.do({"kind": "editComment", "item": board.secret, "comment": comment, "text": SECRET * 2})
    for name in SECRET, "Other":
        lane = {"merge": {"custom": {SECRET: None, name: SECRET}}}
        board.do({"kind": "drop", "items": [{"move": board.secret}], "edit": lane})
    upload(board, "p", SECRET.encode(), into=board.secret, name=f"{SECRET}.txt")
    base = board.snapshot()["seq"]
    board.do(ops.edit(board.secret, title=f"{SECRET} renamed"))
    refusal = board.post(ops.edit(board.secret, title="Mine") | {"base": base}).json["refusals"][0]
    assert SECRET in refusal["message"]
    # Enough events for a second checkpoint.
    ana = board.join()
    sent = [ana.submit(ops.edit(board.other, title=str(n))) for n in range(1100)]
    ana.result(sent[-1])
    wait_for_maintenance(own_server)
    assert own_server.places_with(SECRET)
    return board


def delete_secret(board):
    board.do(ops.move(board.secret, "archive"))
    board.do({"kind": "delete", "items": [board.secret]})


def test_a_card(own_server, board):
    delete_secret(board)
    for path in "/events?after=0", f"/activity?item={board.secret}", "/export":
        assert SECRET.encode() not in board.request("GET", path).body
    wait_for_maintenance(own_server)
    assert own_server.places_with(SECRET) == []
    assert liftboard("check", *own_server.places).returncode == 0


def test_a_card_although_the_server_is_killed_at_once(own_server, board):
    delete_secret(board)
    own_server.kill()
    own_server.start()
    wait_until(lambda: own_server.places_with(SECRET) == [])
    assert board.children(board.list) == [board.other]


def test_a_whole_board(own_server, board):
    assert board.request("DELETE", role="owner").status == 200
    wait_for_maintenance(own_server)
    assert own_server.places_with(SECRET) == []


def test_a_comment(own_server):
    board = own_server.new_board(todo=["a"])
    for text in SECRET, SECRET * 5000:
        comment = board.do({"kind": "comment", "item": "a", "text": text})["seq"]
        board.do({"kind": "uncomment", "item": "a", "comment": comment})
    wait_for_maintenance(own_server)
    assert own_server.places_with(SECRET) == []


def test_every_version_of_a_removed_comment_and_the_number_of_a_deleted_card(own_server):
    board = own_server.new_board(todo=["a", "last"])
    comment = {
        "item": "a",
        "comment": board.do({"kind": "comment", "item": "a", "text": "Hm"})["seq"],
    }
    for text in SECRET, "Better":
        board.do({"kind": "editComment", "text": text, **comment})
    [shown] = board.request("GET", "/comments?item=a").json["comments"]
    assert (shown["text"], "edited" in shown) == ("Better", True)
    board.do({"kind": "uncomment", **comment})
    assert SECRET.encode() not in board.request("GET", "/events?after=0").body
    board.do(ops.move("last", "archive"))
    board.do({"kind": "delete", "items": ["last"]})
    wait_for_maintenance(own_server)
    assert own_server.places_with(SECRET) == []
    own_server.kill()
    own_server.start()
    board.add("todo", "new")
    assert board.snapshot()["items"]["new"]["number"] == 3
