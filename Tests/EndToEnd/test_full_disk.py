"""A disk that really is full."""

import os

import pytest
from harness import ops
from harness.command import liftboard
from harness.disk import SmallDisk
from harness.metrics import metrics, wait_for_maintenance
from harness.server import Server
from harness.uploads import PNG, begin_upload, upload
from harness.waiting import wait_until

pytestmark = pytest.mark.sqlite


@pytest.fixture
def disk(tmp_path):
    with SmallDisk(tmp_path, 32) as mounted:
        yield mounted


@pytest.fixture
def server(tmp_path, disk):
    with Server(tmp_path, disk=disk) as running:
        yield running


def fill(disk, board):
    """Fills the disk, and then what room the database's own files have left."""
    disk.fill()
    for size in 200_000, 10_000, 100, 0:
        for _ in range(1000):
            reply = board.post(ops.edit("b", description=os.urandom(size // 2 + 4).hex()))
            if reply.status != 200:
                break
        assert (reply.status, reply.json["code"]) == (503, "notStored")
    disk.fill()


def test_uploads_stop_at_a_reserve_and_cards_can_still_be_changed(server, board):
    assert server.request("GET", "/healthz").json == {"status": "ok"}
    for number in range(40):
        board.do(ops.drop([ops.promise(f"p{number}", 1 << 20)], "todo"))
        reply = begin_upload(board, f"p{number}", 1 << 20, os.urandom(1 << 20)).getresponse()
        if reply.status != 200:
            break
    assert (reply.status, b"disk is too full" in reply.read()) == (503, True)
    assert number > 20
    assert 1 << 20 < metrics(server)["liftboard_disk_free_bytes"] < 3 << 20
    board.do(ops.move("a", "done"))


def test_deleting_a_card_works_and_lets_changes_go_on(disk, server, board):
    upload(board, "p", os.urandom(8 << 20))
    fill(disk, board)
    health = server.request("GET", "/healthz")
    assert (health.status, health.json["disk"]) == (200, "low")
    assert metrics(server)["liftboard_disk_low"] == 1
    assert board.request("GET", "/export").status == 200

    board.do(ops.move("p", "archive"))
    board.do({"kind": "delete", "items": ["p"]})
    wait_until(lambda: board.post(ops.edit("a", title="Now")).status == 200)
    assert "disk" not in server.request("GET", "/healthz").json


def test_deleting_a_board_of_text_and_replacing_a_key_work(disk, server, board):
    other = server.new_board(todo=["a"])
    for _ in range(20):
        other.do(ops.edit("a", description=os.urandom(100_000).hex()))
    fill(disk, board)
    assert board.request("POST", "/keys/viewer", role="owner").status == 200
    assert other.request("DELETE", role="owner").status == 200
    wait_for_maintenance(server)
    board.do(ops.edit("a", title="The rows that went have left room"))


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_the_server_starts_with_no_free_byte(disk, server, board, ending):
    upload(board, "p", os.urandom(4 << 20))
    fill(disk, board)
    before = board.snapshot()
    for _ in range(2):
        getattr(server, ending)()
        disk.fill()
        server.start()
        assert board.join().replica.snapshot() == before
    board.do(ops.move("p", "archive"))
    board.do({"kind": "delete", "items": ["p"]})
    disk.empty()
    board.do(ops.move("a", "done"))
    assert liftboard("check", server.data, disk=disk).returncode == 0


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_read_only_copy_is_checked_and_restored_whole(tmp_path, disk, server, board, ending):
    file = upload(board, "p", b"the bytes")
    before = board.snapshot()
    getattr(server, ending)()
    disk.make_read_only()
    assert "is sound: 2 boards" in liftboard("check", server.data, disk=disk).stdout
    done = liftboard("restore", server.data, "--data", tmp_path / "data", disk=disk)
    assert done.returncode == 0, done.stderr
    with Server(tmp_path) as board.server:
        assert board.snapshot() == before
        assert board.request("GET", f"/files/{file['id']}").body == b"the bytes"


def test_thumbnails_count_toward_the_quota(tmp_path):
    with Server(tmp_path, "--board-quota", 1) as server:
        board = server.new_board(todo=[])
        board.do(ops.drop([ops.promise(f"p{n}", 100_000) for n in range(5)], "todo"))
        thumbnail = PNG + bytes(250_000)
        replies = [
            board.request("PUT", f"/placeholders/p{n}/thumbnail", thumbnail) for n in range(5)
        ]
        assert [reply.status for reply in replies] == [200] * 4 + [413]
        assert begin_upload(board, "p0", 100_000, b"").getresponse().status == 413
