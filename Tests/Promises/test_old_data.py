"""The release's server writes a data folder, and the new one must find everything in it."""

import os
import sqlite3
from contextlib import closing

import harness.command
import harness.server
import pytest
from harness import ops
from harness.board import Board
from harness.command import liftboard
from harness.server import ADMIN_KEY, Server
from harness.uploads import PNG, upload
from harness.waiting import wait_until
from terminal.user import User

OLD, NEW = f"{os.environ['RELEASED']}/liftboard", os.environ["NEW_BINARY"]
REPEATED = {"id": "once", "client": "a-secret"}


@pytest.fixture
def use(monkeypatch):
    def use(binary):
        monkeypatch.setattr(harness.server, "BINARY", binary)
        monkeypatch.setattr(harness.command, "BINARY", binary)

    return use


def work_for_a_while(server, user):
    """Leaves something of every kind that is stored, and returns the board with the most kinds."""
    board = server.new_board(todo=["a", "b", "c", "gone", "kept"], done=["x"])
    link = board.link()
    board.do(ops.edit("a", description="**Zoë** 看板 🙂", due="2027-03-01", done=True))
    board.do(ops.move("c", "a"))
    board.do(ops.move("b", "done"), **REPEATED)
    upload(board, "file", os.urandom(300_000))
    upload(board, "picture", PNG, name="cover.png", media_type="image/png")
    user.run("labels", link, "--add", "Urgent")
    user.run("people", link, "--add", "Zoë")
    user.run("edit", link, "a", "--label", "Urgent", "--assign", "Zoë", "--field", "Size=M")
    user.run("comment", link, "a", "Looks good")
    user.run("copy", link, "a", "done")
    user.run("archive", link, "gone", "kept")
    user.run("delete", link, "gone")
    assert board.request("POST", "/keys/viewer", role="owner").status == 200

    sheet = user.home / "sheet.csv"
    sheet.write_text("Title,List\n" + "".join(f"Card {n},List {n % 5}\n" for n in range(500)))
    user.run("import", f"{server.url}/#{ADMIN_KEY}", sheet)

    # A log that is long enough to have a checkpoint, with events after it.
    busy = server.new_board(left=["m"], right=[])
    for number in range(1100):
        busy.do(ops.move("m", "left" if number % 2 else "right"))
    with closing(sqlite3.connect(f"file:{server.data}/liftboard.sqlite?mode=ro", uri=True)) as rows:
        query = "SELECT 1 FROM checkpoints WHERE seq >= 1000"
        wait_until(lambda: rows.execute(query).fetchall(), "a checkpoint")
    busy.add("right", "late")
    return board


def read(board, path):
    reply = board.request("GET", path, role="viewer")
    assert reply.status == 200, (path, reply.body)
    return reply


def whole_list(board, name, cursor, query=""):
    entries, before = [], ""
    while True:
        page = read(board, f"/{name}?limit=100{query}{before}").json
        entries += page[name]
        if not page["more"]:
            return entries
        before = f"&before={entries[-1][cursor]}"


def everything(server):
    """All that the server's routes can tell, by board."""
    found = {}
    for listed in server.request("GET", "/api/boards", key=ADMIN_KEY).json["boards"]:
        board = Board(server, listed["id"], listed["keys"])
        snapshot = read(board, "").json
        items = snapshot["items"]
        files = [file["id"] for item in items.values() for file in item.get("files", [])]
        found[board.id] = {
            "listed": listed,
            "snapshot": snapshot,
            "files": {file: read(board, f"/files/{file}").body for file in files},
            "activity": whole_list(board, "activity", "seq"),
            "comments": {
                item: whole_list(board, "comments", "id", f"&item={item}") for item in items
            },
        }
    return found


def assert_kept(old, new, path=()):
    """A later server may add members to an object, but may lose or change nothing."""
    if isinstance(old, dict):
        for name, value in old.items():
            assert name in new, f"{(*path, name)} is lost"
            assert_kept(value, new[name], (*path, name))
    elif isinstance(old, list):
        assert len(new) == len(old), path
        for index, value in enumerate(old):
            assert_kept(value, new[index], (*path, index))
    else:
        assert new == old, path


@pytest.mark.parametrize("ending", ["stopped", "killed", "backed up"])
def test_the_new_server_opens_it_whole(tmp_path, use, ending):
    use(OLD)
    with Server(tmp_path) as server:
        board = work_for_a_while(server, User(tmp_path))
        before = everything(server)
        assert len(before[board.id]["files"]) == 2 and before[board.id]["comments"]["a"]
        if ending == "killed":
            server.kill()
        if ending == "backed up":
            assert liftboard("backup", tmp_path / "backup", "--data", server.data).returncode == 0

    use(NEW)
    if ending == "backed up":
        server.data = tmp_path / "restored"
        restored = liftboard("restore", tmp_path / "backup", "--data", server.data)
        assert restored.returncode == 0, restored.stderr
    with server:
        after = everything(server)
        assert_kept(before, after)
        assert after.keys() == before.keys()
        assert (
            after[board.id]["snapshot"]["items"].keys()
            == before[board.id]["snapshot"]["items"].keys()
        )

        # It still knows which ops were answered, who moved what, and which ids are used up.
        board.do(ops.move("b", "todo"), **REPEATED)
        assert "b" in board.children("done")
        assert ops.reasons(board.post(ops.move("b", "todo", base=4)).json) == ["moved"]
        assert ops.reasons(board.post(ops.drop([ops.new("gone")], "todo")).json) == ["exists"]
        board.do(ops.move("x", "todo"))
    checked = liftboard("check", server.data)
    assert checked.returncode == 0, checked.stdout + checked.stderr
