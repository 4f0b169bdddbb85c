"""What people do with files works the same wherever `--files` keeps them."""

import base64
import random
from hashlib import sha256

import pytest
from harness import ops
from harness.board import Board
from harness.command import liftboard
from harness.metrics import metrics, wait_for_maintenance
from harness.server import Server
from harness.uploads import stored_files, upload
from harness.waiting import wait_until

FILM = random.Random(1).randbytes(600_001)


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, place, tmp_path):
    is_shared = request.param == "postgres"
    database = request.getfixturevalue("postgres").new_database().url if is_shared else None
    with Server(tmp_path, "--files", place.address, database=database) as running:
        yield running


def download(board, file, **headers):
    return board.request("GET", f"/files/{file['id']}", headers=headers)


def delete_for_good(board, card):
    board.do(ops.move(card, "archive"))
    board.do({"kind": "delete", "items": [card]})


def hashes(place):
    return [name[:64] for name in place.names()]


def test_a_file_is_uploaded_read_exported_moved_and_erased(server, board, place):
    film, empty = upload(board, "film", FILM), upload(board, "empty", b"")
    upload(board, "twin", FILM)
    wait_for_maintenance(server)
    assert hashes(place) == sorted(sha256(each).hexdigest() for each in [FILM, b""])
    assert [*server.data.glob("files/*"), *server.data.glob("incoming/*")] == []
    assert download(board, film).body == FILM
    assert (download(board, empty).status, download(board, empty).body) == (200, b"")
    for asked, part in {
        "0-0": FILM[:1],
        "70000-500000": FILM[70000:500001],
        "-5": FILM[-5:],
    }.items():
        reply = download(board, film, Range=f"bytes={asked}")
        assert (reply.status, reply.body) == (206, part)
    assert download(board, film, Range="bytes=4000000-").status == 416

    exported = board.request("GET", "/export?format=json").body
    assert base64.b64encode(FILM) in exported
    archive = board.request("GET", "/export?format=archive").body
    other = server.new_board(inbox=[])
    move = {"id": "t", "items": ["film"], "board": other.id, "key": other.keys["editor"]}
    assert board.request("POST", "/transfers", move).status == 200
    assert board.request("DELETE", role="owner").status == 200
    wait_for_maintenance(server)
    assert download(other, film).body == FILM
    delete_for_good(other, other.children("inbox")[0])
    wait_until(lambda: place.names() == [], "the files to go")

    for name, body in [("a.json", exported), ("a.tar", archive)]:
        reply = server.request("POST", f"/api/import?name={name}", body, server.admin_key)
        copy = Board(server, reply.json["id"], reply.json["keys"])
        assert download(copy, film).body == FILM
        assert copy.request("DELETE", role="owner").status == 200
    wait_until(lambda: place.names() == [], "the imported files to go")


def test_boards_go_on_while_the_files_are_out_of_reach(server, board, place):
    kept = upload(board, "kept", b"kept")
    upload(board, "secret", b"secret")
    board.do(ops.drop([ops.promise("late", 4)], "todo"))
    doctor = "doctor", "--port", server.port, "--data", server.data, *server.flags
    assert "ok       files" in liftboard(*doctor).stdout
    with place.down():
        assert "problem  files" in liftboard(*doctor).stdout
        for reply in [
            download(board, kept),
            board.request("PUT", "/placeholders/late", b"late"),
            board.request("GET", "/export?format=archive"),
        ]:
            assert (reply.status, "reach its files" in reply.json["message"]) == (503, True)
        delete_for_good(board, "secret")
        wait_until(lambda: "could not finish background work" in server.output, "a failed removal")
        assert metrics(server)["liftboard_maintenance_backlog"] > 0

    assert board.request("PUT", "/placeholders/late", b"late").status == 200
    assert download(board, kept).body == b"kept"
    wanted = sorted(sha256(each).hexdigest() for each in [b"kept", b"late"])
    wait_until(lambda: hashes(place) == wanted, "the deleted file to go")


def test_a_removal_outlives_the_server(server, board, place):
    upload(board, "secret", b"secret")
    with place.down():
        delete_for_good(board, "secret")
        wait_until(lambda: "could not finish background work" in server.output, "a failed removal")
        server.kill()
    server.start()
    wait_until(lambda: place.names() == [], "the deleted file to go")


@pytest.mark.sqlite
def test_backups_hold_the_files_and_move_them_between_places(own_server, place, tmp_path):
    board = own_server.new_board(todo=[])
    film = upload(board, "film", FILM)
    data, files = ["--data", own_server.data], ["--files", place.address]
    assert liftboard("backup", tmp_path / "first", *data).returncode == 0
    own_server.stop()

    own_server.flags = files
    own_server.start()
    wait_until(lambda: "is --files right?" in own_server.output, "a warning")
    assert download(board, film).status == 404
    assert "1 file is missing" in liftboard("check", *data, *files).stderr
    own_server.stop()

    assert liftboard("restore", tmp_path / "first", *data, *files, "--replace").returncode == 0
    own_server.start()
    assert download(board, film).body == FILM
    assert stored_files(own_server) == []
    assert "1 file." in liftboard("check", *data, *files).stdout
    assert "1 file is missing" in liftboard("check", *data).stderr
    assert liftboard("backup", tmp_path / "second", *data, *files).returncode == 0
    with place.down():
        assert "1 file." in liftboard("check", tmp_path / "second", *files).stdout
        refused = liftboard("check", *data, *files)
        assert (refused.returncode, "is missing" in refused.stderr) == (1, False)
        assert liftboard("backup", tmp_path / "third", *data, *files).returncode == 1
    assert list(tmp_path.glob("third*")) == []


@pytest.mark.sqlite
@pytest.mark.parametrize("were_there", [False, True])
def test_files_come_along_to_postgres(place, postgres, tmp_path, were_there):
    files, url = ["--files", place.address], postgres.new_database().url
    with Server(tmp_path, *(files if were_there else [])) as server:
        board = server.new_board(todo=[])
        film = upload(board, "film", FILM)
    flags = ["--data", server.data, "--database", url, *files]
    moved = liftboard("migrate", *flags)
    assert moved.returncode == 0, moved.stderr

    server.flags, server.database = files, url
    with server:
        assert download(board, film).body == FILM
        upload(board, "note", b"note")
        assert "2 files." in liftboard("check", *flags).stdout
        delete_for_good(board, "film")
        wait_until(lambda: hashes(place) == [sha256(b"note").hexdigest()], "the film to go")
