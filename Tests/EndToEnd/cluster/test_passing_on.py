"""Any server takes any request or socket, and passes it to the board's owner."""

import gzip
import json
import random

from harness import ops
from harness.accounts import Account
from harness.board import Board
from harness.certificates import make_certificate
from harness.cluster import through
from harness.command import liftboard
from harness.metrics import metrics
from harness.ports import free_port
from harness.receiver import Receiver
from harness.uploads import begin_upload, upload
from harness.waiting import wait_until


def test_people_on_two_servers_share_one_board_and_their_drags_touch_no_database(cluster):
    a, b = cluster.add(), cluster.add()
    board = a.new_board(todo=["x", "y"], done=[])
    ana, ben = board.join("Ana"), through(b, board).join("Ben")
    assert cluster.owner(board.id) is a
    assert (metrics(a)["liftboard_clients"], metrics(b)["liftboard_forwarded_sockets"]) == (2, 1)
    assert metrics(b)["liftboard_open_boards"] == 0

    assert ben.do(ops.move("x", "done"))["status"] == "done"
    ana.catch_up()
    # It holds every lock that a write or a read of the board would need.
    with cluster.database.locking("boards, events, results"):
        ben.send(type="lift", items=["y"])
        ben.send(type="hover", to={"in": "done"})
        assert ana.until(lambda: (ana.drag_of(ben) or {}).get("to"))["in"] == "done"
    ben.close()
    wait_until(lambda: metrics(b)["liftboard_forwarded_sockets"] == 0)


def test_bodies_of_every_shape_pass_both_ways(cluster):
    a, b = cluster.add(), cluster.add("--file-limit", 1)
    direct = a.new_board(todo=[f"c{n}" for n in range(2000)])
    board = through(b, direct)
    content = random.Random(1).randbytes(9_000_000)
    path = f"/files/{upload(board, 'p', content)['id']}"
    assert board.request("GET", path).body == content
    part = board.request("GET", path, headers={"Range": "bytes=5-9"})
    assert (part.status, part.body) == (206, content[5:10])
    head = board.request("HEAD", path)
    assert (head.headers["Content-Length"], head.body) == (str(len(content)), b"")
    assert board.request("GET", path, headers={"If-None-Match": head.headers["ETag"]}).status == 304

    packed = board.request("GET", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.body) == direct.request("GET").body
    streamed = board.request("GET", "/export?format=csv")
    assert streamed.body == direct.request("GET", "/export?format=csv").body
    assert sorted(streamed.headers) == sorted(direct.request("GET", "/export?format=csv").headers)
    op = json.dumps({"type": "op", "id": "o", **ops.edit("c1", title="In chunks")}).encode()
    assert board.request("POST", "/ops", iter([op[:9], op[9:]])).status == 200

    # The owner's refusals come before the body does.
    assert begin_upload(board, "none", 50_000_000, b"x").getresponse().status == 404
    assert board.request("GET", role="nobody").status == 401
    assert board.request("GET", headers={"Filler": "x" * 16_250}).status == 431
    board.do(ops.drop([ops.promise("q", 100)], "todo"))
    begin_upload(board, "q", 100, b"half").close()
    assert board.request("PUT", "/placeholders/q", bytes(100)).status == 200


def test_only_a_server_can_speak_for_a_client_whose_address_then_counts_at_the_owner(cluster):
    a, b = cluster.add(), cluster.add("--trusted-proxy", "127.0.0.1")
    board = through(b, a.new_board())

    def guess(address):
        return board.request("GET", role="nobody", headers={"X-Forwarded-For": address}).status

    wait_until(lambda: guess("203.0.113.7") == 429, "the guesser to be stopped")
    assert guess("203.0.113.8") == 401
    forged = {"Liftboard-Peer": "203.0.113.8 nonce signature"}
    assert through(a, board).request("GET", headers=forged).status == 403
    assert board.request("POST", f"/moves/{board.id}/t/copy").status == 404


def test_what_is_not_a_server_of_the_database_is_not_believed(cluster):
    with Receiver() as impostor:
        a = cluster.add("--advertise", f"http://127.0.0.1:{impostor.port}")
        b = cluster.add()
        assert through(b, a.new_board()).request("GET").status == 503
        assert "not a server of this database" in b.output
    refused = liftboard("serve", "--database", cluster.database.url, "--advertise", "10.0.0.5:80")
    assert refused.returncode == 2 and "--advertise must be like" in refused.stderr


def test_servers_speak_tls_to_each_other_and_check_the_certificate(cluster, tmp_path):
    certificate, key = make_certificate(tmp_path)
    port = free_port()
    secure = "--tls-cert", certificate, "--tls-key", key, "--port", port
    a = cluster.add(*secure, "--advertise", f"https://localhost:{port}", ca_file=certificate)
    trusting, doubting = cluster.add("--ca-file", certificate), cluster.add()
    board = a.new_board(todo=["x"])
    assert through(trusting, board).join().do(ops.edit("x", title="Sealed"))["status"] == "done"
    assert through(doubting, board).request("GET").status == 503
    assert "certificate" in doubting.output


def test_cards_move_between_the_boards_of_two_servers(cluster):
    a, b = cluster.add(), cluster.add()
    here, there = a.new_board(todo=["x", "y"]), b.new_board(inbox=[])
    file = upload(here, "p", b"minutes", into="x")
    here.do({"kind": "comment", "item": "x", "text": "Kept"})

    def move(card, to):
        body = {"id": card, "items": [card], "board": to.id, "key": to.keys["editor"]}
        return through(b, here).request("POST", "/transfers", body)

    copy = move("x", there).json["items"]["x"]
    assert (cluster.owner(here.id), cluster.owner(there.id)) == (a, b)
    assert (here.children("todo"), there.children("inbox")) == (["y"], [copy])
    assert there.request("GET", f"/files/{file['id']}").body == b"minutes"
    assert there.request("GET", f"/comments?item={copy}").json["comments"][0]["text"] == "Kept"
    assert move("x", there).json["items"] == {"x": copy}
    refused = move("y", b.new_board())
    assert (refused.status, refused.json["message"]) == (409, "That board has no list for them.")
    assert here.children("todo") == ["y"]


def test_a_feed_and_a_terminals_sign_in_work_through_any_server(cluster):
    a, b = cluster.add(), cluster.add()
    ana = Account(a, "ana")
    board = ana.new_board(todo=["x"])
    board.do(ops.edit("x", due="2030-01-02"))
    feed = board.request("POST", "/feeds", {}).json["url"].removeprefix(a.url)
    assert b"20300102" in b.request("GET", feed).body

    login = b.request("POST", "/api/logins", {"name": "Laptop"}).json
    assert ana.request("PUT", f"/api/logins/{login['code']}").status == 200
    collected = a.request("POST", f"/api/logins/{login['code']}/token", {"secret": login["secret"]})
    assert Board(b, board.id, {"editor": collected.json["token"]}).children("todo") == ["x"]
