"""Bad input gets the protocol's error or close code, and changes nothing."""

import json
import socket

import pytest
from harness import ops
from harness.peer import open_socket
from harness.waiting import PATIENCE
from websockets.exceptions import ConnectionClosed

MALFORMED_OPS = {
    "kind": {"kind": "shuffle"},
    "items": ops.drop([], "done"),
    "twice": ops.drop([{"move": "a"}, {"move": "a"}], "done"),
    "1000": ops.drop([ops.new(f"n{n}") for n in range(1001)], "done"),
    "to": {"kind": "drop", "items": [{"move": "a"}]},
    "new": ops.drop([ops.new("not an id")], "done"),
    "base": ops.move("a", "done", base=1e30),
    "index": ops.move("a", "done", index="first"),
    "size": ops.drop([ops.promise("p", -1)], "done"),
    "mediaType": ops.drop([ops.promise("p", 1, media_type="a/b\r\nX: y")], "done"),
    "16384": ops.edit("a", title="x" * 16_385),
    "256 KB": ops.edit("a", description="x" * (256 * 1024 + 1)),
    "combining marks": ops.edit("a", title="a" + "\u0301\u0323" * 51),
    "due": ops.edit("a", due="2027-02-30"),
    "files": ops.edit("a", files=[]),
    "limit": ops.edit("todo", limit=-1),
}


@pytest.mark.parametrize("cause", MALFORMED_OPS)
def test_a_malformed_op_is_answered_by_its_id_and_names_the_cause(board, cause):
    ana = board.join()
    before = board.snapshot()
    ana.submit(MALFORMED_OPS[cause], id="bad")
    error = ana.next("error")
    assert (error["code"], error["id"]) == ("badMessage", "bad")
    assert cause in error["message"]
    reply = board.post(MALFORMED_OPS[cause], id="bad")
    assert (reply.status, reply.json) == (400, error)
    assert board.snapshot() == before
    assert ana.do(ops.move("a", "done"), id="bad")["status"] == "done"


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", "null", b"{}", '{"type":"dance"}', '{"type":"hover","at":["a",1001,0]}']
    + ['{"type":"lift"}', '{"type":"hello","protocol":1}', '{"type":"\\ud800"}', "[" * 100_000],
    ids=lambda text: repr(text)[:40],
)
def test_a_malformed_message_leaves_the_connection_open(board, text):
    ana = board.join()
    ana.socket.send(text)
    assert ana.next("error")["code"] == "badMessage"
    assert ana.do(ops.move("a", "done"))["status"] == "done"


def test_the_largest_numbers_do_not_trap(board):
    largest = 2**63 - 1
    board.do(ops.edit("done", limit=largest))
    board.do(ops.drop([{"move": "a", "lifted": largest}], "done", index=largest))
    assert ops.reasons(board.post(ops.move("b", "done", base=largest)).json) == ["stale"]
    assert board.post(ops.drop([ops.promise("p", largest)], "done")).status == 409
    assert board.request("GET", f"/activity?before={-largest}&limit={largest}").status == 200
    for seq in largest, -largest - 1:
        ana = board.join()
        ana.replica.seq = seq
        assert "board" in ana.connect().welcome


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_message_over_a_megabyte_closes_with_1009(board, compression):
    ana = board.join(compression=compression)
    ana.socket.send('{"type":"ping"}'.ljust(1 << 20))
    ana.next("pong")
    ana.socket.send('{"type":"ping"}'.ljust((1 << 20) + 1))
    assert ana.close_code() == 1009


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"nonsense\r\n\r\n", 400),
        (b"GET /%ff HTTP/1.1\r\nHost: h\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nHost: h\r\nX: " + b"x" * 16_384 + b"\r\n\r\n", 431),
        (
            b"PUT / HTTP/1.1\r\nHost: h\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n",
            400,
        ),
        (b"GET /assets/../../etc/passwd HTTP/1.1\r\nHost: h\r\n\r\n", 404),
        (b"GET /assets/..%2f..%2fREADME.js HTTP/1.1\r\nHost: h\r\n\r\n", 404),
        (b"PATCH /api/boards HTTP/1.1\r\nHost: h\r\n\r\n", 405),
        (b"GET /api/boards/b/socket HTTP/1.1\r\nHost: h\r\n\r\n", 426),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_request_gets_an_error_in_json(server, sent, status):
    with socket.create_connection((server.host, server.port), PATIENCE) as raw:
        raw.sendall(sent)
        raw.shutdown(socket.SHUT_WR)
        head, body = raw.makefile("rb").read().split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 %d " % status)
    assert json.loads(body)["type"] == "error"


def test_a_body_over_the_limit_is_refused_before_it_is_sent(board):
    reply = board.request("POST", "/ops", headers={"Content-Length": str(2 << 20)})
    assert (reply.status, reply.json["code"]) == (413, "tooLarge")


def test_a_flood_of_heartbeats_counts_as_sending_too_fast(board):
    with open_socket(board) as flooder:
        flooder.socket.sendall(b"\x8a\x80\0\0\0\0" * 20_000)
        with pytest.raises(ConnectionClosed) as closed:
            flooder.send(json.dumps({"type": "hello", "protocol": 1, "key": board.keys["viewer"]}))
            flooder.recv(PATIENCE)
    assert closed.value.rcvd.code == 1008


def test_headers_and_hello_have_a_deadline(server, board):
    with socket.create_connection((server.host, server.port), PATIENCE) as raw:
        raw.sendall(b"GET / HT")
        with open_socket(board) as silent, pytest.raises(ConnectionClosed) as closed:
            silent.recv(PATIENCE)
        assert closed.value.rcvd.code == 1008
        assert raw.recv(1) == b""
