"""`liftboard backup`, `restore` and `check`."""

import pytest
from harness import ops
from harness.command import liftboard
from harness.uploads import stored_files, upload

pytestmark = pytest.mark.sqlite


@pytest.fixture
def board(own_server):
    return own_server.new_board(todo=["a"], done=[])


def test_a_backup_in_the_middle_of_traffic_restores_one_moment(own_server, board, tmp_path):
    file = upload(board, "p", b"the bytes")
    ana = board.join()
    sent = [ana.submit(ops.drop([ops.new(f"n{n}")], "done")) for n in range(2000)]
    ana.result(sent[10])
    assert liftboard("backup", tmp_path / "backup", "--data", own_server.data).returncode == 0
    ana.result(sent[-1])
    ana.do(ops.move("p", "archive"))
    ana.do({"kind": "delete", "items": ["p"]})

    restore = ["restore", tmp_path / "backup", "--data", own_server.data]
    assert "another Liftboard" in liftboard(*restore, "--replace").stderr
    own_server.kill()
    assert "--replace" in liftboard(*restore).stderr
    assert liftboard(*restore, "--replace").returncode == 0
    own_server.start()

    kept = board.children("done")
    assert len(kept) > 10
    assert kept == [f"n{n}" for n in range(len(kept))]
    assert board.request("GET", f"/files/{file['id']}").body == b"the bytes"
    assert "board" in ana.connect().welcome
    [set_aside] = own_server.data.glob("replaced-*")
    assert "0 files" in liftboard("check", set_aside).stdout


def test_a_backup_never_overwrites(own_server, tmp_path):
    (tmp_path / "taken").mkdir()
    done = liftboard("backup", tmp_path / "taken", "--data", own_server.data)
    assert (done.returncode, "exists already" in done.stderr) == (1, True)
    assert "no Liftboard database" in liftboard("check", tmp_path / "taken").stderr


def test_check_finds_a_changed_file_and_a_damaged_database(own_server, board, tmp_path):
    upload(board, "p", b"the bytes")
    assert "2 boards" in liftboard("check", "--data", own_server.data).stdout
    own_server.stop()
    stored_files(own_server)[0].write_bytes(b"the bites")
    done = liftboard("restore", own_server.data, "--data", tmp_path / "new")
    assert (done.returncode, "has changed" in done.stderr) == (1, True)
    assert not (tmp_path / "new").exists()

    with (own_server.data / "liftboard.sqlite").open("r+b") as database:
        database.seek(8192)
        database.write(b"\xff" * 20_000)
    done = liftboard("check", own_server.data)
    assert done.returncode == 1
    assert "damaged" in done.stderr or "malformed" in done.stderr
