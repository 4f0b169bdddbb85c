"""What every later version must pass. The fixtures are never edited: a new format adds its own."""

import json
import shutil

from harness import ops
from harness.accounts import PAGE, PASSWORD
from harness.board import Board
from harness.command import liftboard
from harness.fixtures import FIXTURES, has
from harness.peer import Peer, open_socket
from harness.replica import Replica
from harness.server import Server
from harness.uploads import PNG
from harness.waiting import PATIENCE


def check_numbering(board, role="editor"):
    """Every card has a number of its own, which a restart keeps."""

    def numbers():
        items = board.request("GET", role=role).json["items"]
        return {id: item.get("number") for id, item in items.items() if item["kind"] == "card"}

    first = numbers()
    assert sorted(first.values()) == list(range(1, len(first) + 1))
    board.server.kill()
    board.server.start()
    assert numbers() == first


def test_a_recorded_conversation_of_protocol_1_goes_the_same_way(server):
    board = server.new_board()
    words = {"$editor": board.keys["editor"], "$board": board.id}
    sockets = {"ana": open_socket(board), "ben": open_socket(board)}
    known_types = {"welcome", "presence", "events", "result", "error"}

    def filled(value):
        text = json.dumps(value)
        for word, meaning in words.items():
            text = text.replace(word, meaning)
        return text

    for step in map(json.loads, (FIXTURES / "conversation.jsonl").read_text().splitlines()):
        socket = sockets[step["who"]]
        if "send" in step:
            socket.send(filled(step["send"]))
            continue
        while (message := json.loads(socket.recv(PATIENCE)))["type"] not in known_types:
            pass
        if message["type"] == "welcome":
            words[f"${step['who']}"] = message["peer"]
        assert has(message, json.loads(filled(step["receive"]))), (message, step)


def test_a_data_folder_of_format_3_opens_whole(tmp_path):
    recorded = json.loads((FIXTURES / "format-3.json").read_text())
    shutil.copytree(FIXTURES / "format-3", tmp_path / "data")
    with Server(tmp_path) as server:
        board = Board(server, recorded["board"], recorded["keys"])
        for path, answer in recorded["answers"].items():
            assert has(server.request("GET", path, key=board.keys["ben"]).json, answer), path
        assert board.request("GET", f"/files/{recorded['file']}", role="link").body == b"the bytes"
        assert board.request("GET", "?at=2", role="link").json["children"]["todo"][0] == "a"

        # The next number, the votes that are spent, and which custom fields were changed.
        items = recorded["answers"][board.path]["items"]
        board.do(ops.drop([ops.new("next")], "todo"), role="link")
        numbered = board.request("GET", role="link").json["items"]["next"]
        assert numbered["number"] == max(item.get("number", 0) for item in items.values()) + 1
        [person] = items["a"]["votes"]
        vote = {"kind": "vote", "person": person, "on": "b"}
        assert ops.reasons(board.post(vote, "ben").json) == ["noVotes"]
        edit = {"kind": "edit", "item": "b", "base": 3, "merge": {"custom": {"Cost": "4"}}}
        assert ops.reasons(board.post(edit, "ben").json) == ["edited"]
        assert liftboard("check", server.data).returncode == 0


def test_a_data_folder_of_format_2_opens_whole(tmp_path):
    recorded = json.loads((FIXTURES / "format-2.json").read_text())
    shutil.copytree(FIXTURES / "format-2", tmp_path / "data")
    with Server(tmp_path) as server:
        board = Board(server, recorded["board"], recorded["keys"])
        for path, answer in recorded["answers"].items():
            assert has(server.request("GET", path, key=board.keys["ben"]).json, answer), path
        assert board.request("GET", f"/files/{recorded['file']}", role="link").body == b"the bytes"
        check_numbering(board, "link")
        body = {"handle": "ben", "password": PASSWORD}
        assert server.request("POST", "/api/session", body, headers=PAGE).status == 200

        # Who moved what, which ids are used up, and a large event.
        assert ops.reasons(board.post(ops.move("a", "todo", base=3), "link").json) == ["moved"]
        assert ops.reasons(board.post(ops.drop([ops.new("gone")], "todo"), "link").json) == [
            "exists"
        ]
        events = board.request("GET", "/events", role="link").json["events"]
        assert events[-2]["changes"] == [{"put": "b", "fields": {"description": "word " * 2000}}]
        peer = Peer(board, "Ben", "ben")
        peer.replica, peer.history = Replica(recorded["answers"][board.path]), recorded["history"]
        assert "board" not in peer.connect().welcome

        # Who wrote each comment.
        [comment] = board.request("GET", "/comments?item=a", role="link").json["comments"]
        edit = {"kind": "editComment", "item": "a", "comment": comment["id"], "text": "Oh"}
        assert ops.reasons(board.post(edit, "ben").json) == ["notYours"]
        board.do(edit, role="link", name="Ana")
        assert liftboard("check", server.data).returncode == 0


def test_check_reads_a_folder_of_format_1_and_leaves_it_as_it_is(tmp_path):
    shutil.copytree(FIXTURES / "format-1", tmp_path / "data")
    assert "is sound" in liftboard("check", tmp_path / "data").stdout
    database = "liftboard.sqlite"
    assert (tmp_path / "data" / database).read_bytes() == (
        FIXTURES / "format-1" / database
    ).read_bytes()


def test_a_data_folder_of_format_1_opens_whole(tmp_path):
    recorded = json.loads((FIXTURES / "format-1.json").read_text())
    snapshot = recorded["snapshot"]
    shutil.copytree(FIXTURES / "format-1", tmp_path / "data")
    with Server(tmp_path) as server:
        board = Board(server, snapshot["id"], recorded["keys"])
        assert has(board.snapshot(), snapshot)
        assert board.snapshot()["items"].keys() == snapshot["items"].keys()
        check_numbering(board)
        file = f"/files/{snapshot['items']['p']['cover']}"
        assert board.request("GET", file).body == b"the bytes"
        assert board.request("GET", f"{file}/thumbnail").body == PNG
        assert board.request("GET", "/comments?item=a").json["comments"][0]["text"] == "Hm"
        assert len(board.request("GET", "/activity").json["activity"]) == snapshot["seq"]

        # The ledger: who moved what, and which ids are used up.
        assert ops.reasons(board.post(ops.move("a", "todo", base=3)).json) == ["moved"]
        assert ops.reasons(board.post(ops.drop([ops.new("gone")], "todo")).json) == ["exists"]

        ana = board.join(client="ana-secret")
        ana.replica, ana.history = Replica(snapshot), recorded["history"]
        assert "board" not in ana.connect().welcome
        assert ana.id == recorded["peer"]
        assert liftboard("check", server.data).returncode == 0
