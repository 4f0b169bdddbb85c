"""Joining a board, resuming, and what ends a connection."""

import json
import shutil

import pytest
from harness import ops
from harness.peer import Peer, open_socket
from websockets.exceptions import ConnectionClosed


def types(peer):
    return [message["type"] for message in peer.log]


def test_a_welcome_has_the_board_and_full_presence_follows(board):
    ana = board.join("Ana")
    ben = board.join("Ben", "viewer")
    assert types(ben) == ["welcome", "presence"]
    assert ben.welcome["role"] == "viewer"
    assert ben.welcome["board"] == board.snapshot()
    assert {peer["name"] for peer in ben.presence["peers"].values()} == {"Ana", "Ben"}

    ana.until(lambda: ben.id in ana.presence["peers"])
    ben.send(type="rename", name="Benedict")
    ana.until(lambda: ana.presence["peers"][ben.id]["name"] == "Benedict")
    ben.close()
    ana.until(lambda: ben.id not in ana.presence["peers"])


def test_a_client_that_comes_back_gets_only_what_it_missed(board):
    ana = board.join()
    seen, first_id = ana.replica.seq, ana.id
    ana.close()
    board.do(ops.move("a", "doing"))
    ana.connect()
    assert types(ana) == ["welcome", "events", "presence"]
    assert "board" not in ana.welcome
    assert (ana.welcome["seq"], ana.id) == (seen, first_id)
    ana.catch_up()


def test_a_client_resumes_across_a_restart(own_server):
    board = own_server.new_board(todo=["a"], done=[])
    ana = board.join()
    board.do(ops.move("a", "done"))
    own_server.kill()
    own_server.start()
    ana.connect()
    assert "board" not in ana.welcome
    ana.catch_up()


@pytest.mark.sqlite
def test_a_client_from_a_lost_history_gets_a_snapshot(own_server, tmp_path):
    board = own_server.new_board(todo=["a", "b"], done=[])
    own_server.stop()
    shutil.copytree(own_server.data, tmp_path / "older")
    own_server.start()
    ana = board.join()
    ana.do(ops.move("a", "done"))
    lost = ana.history

    own_server.stop()
    shutil.rmtree(own_server.data)
    shutil.copytree(tmp_path / "older", own_server.data)
    own_server.start()
    board.do(ops.move("b", "done"))
    assert board.snapshot()["seq"] == ana.replica.seq

    ana.connect()
    assert ana.welcome["board"]["children"]["done"] == ["b"]
    assert ops.reasons(ana.do(ops.move("a", "done") | {"history": lost})) == ["stale"]


def test_nobody_resumes_from_before_a_deletion(board):
    ana = board.join()
    ana.close()
    board.do(ops.move("a", "archive"))
    board.do({"kind": "delete", "items": ["a"]})
    assert "a" not in ana.connect().welcome["board"]["items"]


def test_people_who_join_in_the_middle_of_traffic_miss_nothing(server):
    board = server.new_board(todo=[f"c{n}" for n in range(3000)], done=[])
    ana = board.join()
    joiners = []
    for wave in range(8):
        sent = [ana.submit(ops.move(f"c{wave * 40 + n}", "done")) for n in range(40)]
        joiners.append(board.join(f"Guest {wave}"))
    ana.result(sent[-1])
    for joiner in joiners:
        joiner.catch_up()


def test_the_same_client_connecting_again_replaces_the_first(board):
    first = board.join(client="same")
    second = board.join(client="same")
    assert first.close_code() == 4409
    assert second.do(ops.move("a", "done"))["status"] == "done"
    assert list(second.presence["peers"]) == [second.id]


def test_a_viewer_cannot_take_the_place_of_an_editor(board):
    editor = board.join(client="same")
    viewer = board.join(role="viewer", client="same")
    assert viewer.id != editor.id
    assert editor.do(ops.move("a", "done"))["status"] == "done"


@pytest.mark.parametrize("is_known", [True, False])
def test_a_wrong_key_and_an_unknown_board_get_the_same_answer(board, is_known):
    if is_known:
        board.keys["editor"] = "wrong"
    else:
        board.path = "/api/boards/nothing"
    with pytest.raises(ConnectionClosed) as closed:
        Peer(board, "Ana").connect()
    assert closed.value.rcvd.code == 4401
    assert board.request("GET").status == 401


def test_replacing_a_key_ends_only_its_own_sockets(board):
    editor, viewer = board.join(), board.join(role="viewer")
    key = board.request("POST", "/keys/editor", role="owner").json["key"]
    assert editor.close_code() == 4401
    assert board.request("GET").status == 401
    board.keys["editor"] = key
    board.do(ops.move("a", "done"))
    viewer.catch_up()


def test_deleting_a_board_sends_everyone_away(board):
    ana = board.join()
    assert board.request("DELETE", role="owner").status == 200
    assert ana.close_code() == 4401
    assert board.request("GET", role="owner").status == 401


def test_a_message_before_hello_is_an_error_and_hello_still_works(board):
    with open_socket(board) as socket:
        socket.send(json.dumps({"type": "op", "id": "early", **ops.move("a", "done")}))
        error = json.loads(socket.recv())
        assert (error["code"], error["id"]) == ("badMessage", "early")
        socket.send(json.dumps({"type": "hello", "protocol": 1, "key": board.keys["editor"]}))
        assert json.loads(socket.recv())["board"]["children"]["todo"] == ["a", "b", "c"]
