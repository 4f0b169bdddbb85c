"""A data folder that has lost its database, or a file."""

import shutil

import pytest
from harness import ops
from harness.command import liftboard
from harness.server import Server
from harness.uploads import stored_files, upload

pytestmark = pytest.mark.sqlite


@pytest.fixture
def board(own_server):
    return own_server.new_board(todo=["a"])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def read(board, file):
    return board.request("GET", f"/files/{file['id']}").body


@pytest.mark.parametrize("is_empty", [False, True])
def test_a_new_database_is_refused_beside_files(own_server, board, tmp_path, is_empty):
    file = upload(board, "p", b"the bytes")
    own_server.stop()
    database = own_server.data / "liftboard.sqlite"
    database.rename(tmp_path / "kept")
    if is_empty:
        database.touch()
    before = contents(own_server.data)
    done = liftboard("serve", "--port", 0, "--data", own_server.data)
    assert (done.returncode, "Put the database back" in done.stderr) == (1, True)
    assert contents(own_server.data) == before

    (tmp_path / "kept").replace(database)
    own_server.start()
    assert read(board, file) == b"the bytes"


def test_a_new_database_is_refused_beside_a_journal(own_server, board, tmp_path):
    own_server.kill()
    (own_server.data / "liftboard.sqlite").rename(tmp_path / "kept")
    assert "its journal" in liftboard("serve", "--port", 0, "--data", own_server.data).stderr
    (tmp_path / "kept").rename(own_server.data / "liftboard.sqlite")
    own_server.start()
    assert board.children("todo") == ["a"]


def test_an_older_database_sets_files_aside_and_the_right_one_takes_them_back(
    own_server, board, tmp_path
):
    database = own_server.data / "liftboard.sqlite"
    early = upload(board, "p", b"early")
    own_server.stop()
    shutil.copy(database, tmp_path / "older")
    own_server.start()
    late = upload(board, "q", b"late")
    own_server.stop()
    shutil.copy(database, tmp_path / "right")

    shutil.copy(tmp_path / "older", database)
    own_server.start()
    assert read(board, early) == b"early"
    assert [path.read_bytes() for path in (own_server.data / "set-aside").iterdir()] == [b"late"]
    own_server.stop()
    assert "set aside files" in own_server.output

    shutil.copy(tmp_path / "right", database)
    own_server.start()
    assert [read(board, early), read(board, late)] == [b"early", b"late"]
    assert liftboard("check", own_server.data).returncode == 0


def test_restoring_beside_files_that_lost_their_database_keeps_them(own_server, board, tmp_path):
    assert liftboard("backup", tmp_path / "backup", "--data", own_server.data).returncode == 0
    upload(board, "p", b"since the backup")
    own_server.stop()
    (own_server.data / "liftboard.sqlite").unlink()
    assert liftboard("restore", tmp_path / "backup", "--data", own_server.data).returncode == 0
    [kept] = own_server.data.glob("replaced-*/files/*")
    assert kept.read_bytes() == b"since the backup"
    own_server.start()
    assert board.children("todo") == ["a"]


def test_one_missing_file_is_named_and_stops_nothing_else(own_server, board, tmp_path):
    lost = upload(board, "p", b"lost", name="plan\x1b[2J, é.pdf")
    stored_files(own_server)[0].unlink()
    kept = upload(board, "q", b"kept")
    assert board.request("GET", f"/files/{lost['id']}").status == 404

    export = board.request("GET", "/export")
    assert (export.status, export.headers["Liftboard-Missing-Count"]) == (200, "1")
    assert export.headers["Liftboard-Missing-Files"] == "plan%1B%5B2J%2C%20%C3%A9.pdf"
    assert b"a2VwdA==" in export.body

    (tmp_path / "new").mkdir()
    for arguments in [
        ["check", own_server.data],
        ["backup", tmp_path / "backup", "--data", own_server.data],
        ["restore", tmp_path / "backup", "--data", tmp_path / "new/data"],
    ]:
        done = liftboard(*arguments)
        assert (done.returncode, "é.pdf" in done.stderr, board.id in done.stderr) == (1, True, True)
        assert "\x1b" not in done.stderr
    with Server(tmp_path / "new") as board.server:
        assert read(board, kept) == b"kept"
        board.do(ops.move("p", "archive"))


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_check_and_backup_change_nothing_in_a_stopped_servers_folder(
    own_server, board, tmp_path, ending
):
    getattr(own_server, ending)()
    before = contents(own_server.data)
    assert "2 boards" in liftboard("check", own_server.data).stdout
    assert "2 boards" in liftboard("backup", tmp_path / "b?#%41", "--data", own_server.data).stdout
    assert contents(own_server.data) == before
    assert sorted(path.name for path in (tmp_path / "b?#%41").iterdir()) == [
        "files",
        "liftboard.sqlite",
    ]
