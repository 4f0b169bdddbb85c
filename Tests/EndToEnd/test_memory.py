"""The memory budget, and what a socket may cost before it has shown a key."""

import json
import os
import socket

import pytest
from harness import ops
from harness.metrics import metrics
from harness.peer import open_socket
from harness.server import Server
from harness.waiting import PATIENCE, wait_until
from websockets.exceptions import ConnectionClosed


def large_board(server):
    """Its snapshot has 4 MB."""
    board = server.new_board(todo=[f"c{n}" for n in range(80)])
    for n in range(80):
        board.do(ops.edit(f"c{n}", description=os.urandom(25_000).hex()))
    return board


def stalled_request(board, path=""):
    """Asks for something, and reads only its status."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(PATIENCE)
    connection.connect((board.server.host, board.server.port))
    connection.sendall(
        f"GET {board.path}{path} HTTP/1.1\r\nHost: h\r\n"
        f"Authorization: Bearer {board.keys['viewer']}\r\n\r\n".encode()
    )
    assert connection.recv(12) == b"HTTP/1.1 200"
    return connection


def reserved(server):
    return metrics(server)["liftboard_memory_reserved_bytes"]


def test_slow_readers_of_a_changing_board_share_its_snapshot(own_server):
    board = large_board(own_server)
    readers = [stalled_request(board)]
    one = reserved(own_server)
    for n in range(6):
        board.do(ops.edit(f"c{n * 10}", title="Changed"))
        readers.append(stalled_request(board))
    assert 4 << 20 < one <= reserved(own_server) < one * 2
    for reader in readers:
        reader.close()


def test_past_the_budget_heavy_work_is_told_to_come_back_and_small_boards_go_on(tmp_path):
    with Server(tmp_path, "--memory-budget", 8) as server:
        board, small = large_board(server), server.new_board(todo=["a"])
        reader = stalled_request(board)
        board.do(ops.edit("c0", title="Changed"))
        with open_socket(board) as joiner:
            joiner.send(json.dumps({"type": "hello", "protocol": 1, "key": board.keys["editor"]}))
            small.join().catch_up()
            refused = board.request("GET")
            assert (refused.status, refused.headers["Retry-After"]) == (503, "3")
            with pytest.raises(ConnectionClosed, match="1013"):
                joiner.recv(PATIENCE)
        reader.close()
        assert board.snapshot()["items"]["c0"]["title"] == "Changed"


def test_an_export_holds_little_and_nothing_once_its_reader_has_gone(own_server):
    board = large_board(own_server)
    readers = [stalled_request(board, "/export") for _ in range(4)]
    assert 0 < reserved(own_server) < 4 << 20
    for reader in readers:
        reader.close()
    wait_until(lambda: reserved(own_server) == 0)


@pytest.mark.parametrize("compression", [None, "deflate"])
def test_only_a_few_kilobytes_are_read_before_hello(board, compression):
    with open_socket(board, compression=compression) as stranger:
        stranger.send(json.dumps({"type": "op", "id": "o", **ops.edit("a", title="x" * 9000)}))
        with pytest.raises(ConnectionClosed, match="1009"):
            stranger.recv(PATIENCE)

    # A large op may follow its hello without waiting for the welcome.
    with open_socket(board, compression=compression) as eager:
        eager.send(json.dumps({"type": "hello", "protocol": 1, "key": board.keys["editor"]}))
        eager.send(json.dumps({"type": "op", "id": "o", **ops.edit("a", title="x" * 9000)}))
        while (message := json.loads(eager.recv(PATIENCE)))["type"] != "result":
            pass
        assert message["status"] == "done"
