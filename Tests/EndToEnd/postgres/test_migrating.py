"""`liftboard migrate` copies a data folder into PostgreSQL."""

import json
import shutil

import pytest
from harness import ops
from harness.accounts import Account
from harness.command import liftboard
from harness.fixtures import FIXTURES
from harness.metrics import wait_for_maintenance
from harness.server import Server
from harness.uploads import upload

pytestmark = pytest.mark.sqlite


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def lasting(reply):
    """Each loading of a board names its history anew."""
    assert reply.status == 200, reply.body
    return reply.json | {"history": None}


def test_people_go_on_where_they_were(postgres, own_server, tmp_path):
    server, url = own_server, postgres.new_database().pooled_url
    ana, ben = Account(server, "ana"), Account(server, "ben")
    session, board = ana.sign_in(), ana.new_board(todo=["a", "gone"])
    ben.add_to(board)
    link = board.request("POST", "/links", {"name": "L", "role": "viewer"}).json["key"]
    board.do(ops.edit("a", title="Nul \0 here", description="long " * 5000))
    for card in "a", "gone":
        board.do({"kind": "comment", "item": card, "text": "@ben hello"})
    file = upload(board, "p", b"the bytes")
    wait_for_maintenance(server)
    last_notice = ben.inbox()[0]["id"]
    board.do(ops.move("gone", "archive"))
    board.do({"kind": "delete", "items": ["gone"]})
    peer = board.join()
    wait_for_maintenance(server)

    def answers():
        paths = ["", "/activity", "/events", "/comments?item=a", "/members", "/audit", "?at=3"]
        replies = [board.request("GET", path) for path in paths]
        replies += [ben.request("GET", f"/api/me/{path}") for path in ("inbox", "search?q=here")]
        return [lasting(reply) for reply in replies]

    before = answers()
    flags = ["--database", url, "--files", tmp_path / "shared"]
    migrate = ["migrate", "--data", server.data, *flags]
    assert "stop the server" in liftboard(*migrate).stderr
    server.kill()
    assert "liftboard migrate" in liftboard("serve", "--port", 0, *migrate[1:]).stderr
    folder = contents(server.data)
    done = liftboard(*migrate)
    assert done.returncode == 0 and "Migrated 2 boards" in done.stdout, done.stderr
    assert contents(server.data) == folder
    assert "Make a new, empty one" in liftboard(*migrate).stderr

    shutil.rmtree(server.data)
    server.flags = [str(flag) for flag in flags]
    server.start()
    assert answers() == before and "Welcome" not in server.output
    assert session.request("GET", board.path).status == 200
    assert server.request("GET", board.path, key=link).status == 200
    download = f"/files/{file['id']}?token={peer.welcome['fileToken']}"
    assert board.request("GET", download, role=None).body == b"the bytes"
    assert "board" not in peer.connect().welcome

    # What is numbered goes on from where it was.
    board.do({"kind": "comment", "item": "a", "text": "@ben again"})
    assert board.request("POST", "/links", {"name": "M", "role": "viewer"}).status == 201
    wait_for_maintenance(server)
    assert ben.inbox()[0]["id"] > last_notice
    assert ben.request("GET", "/api/me/search?q=again").json["cards"]


@pytest.mark.parametrize("format", [1, 2, 3])
def test_every_format_gives_what_it_gives_on_sqlite(postgres, tmp_path, format):
    recorded = json.loads((FIXTURES / f"format-{format}.json").read_text())
    board = f"/api/boards/{recorded.get('board') or recorded['snapshot']['id']}"
    key = recorded["keys"].get("ben") or recorded["keys"]["owner"]
    for name in "sqlite", "postgres":
        shutil.copytree(FIXTURES / f"format-{format}", tmp_path / name / "data")
    url, data = postgres.new_database().url, tmp_path / "postgres/data"
    folder = contents(data)
    done = liftboard("migrate", "--data", data, "--database", url)
    assert done.returncode == 0 and "1 file" in done.stdout, done.stderr
    assert contents(data) == folder

    with Server(tmp_path / "sqlite") as old, Server(tmp_path / "postgres", database=url) as new:
        for path in "", "/events", "/activity", "/comments?item=a", "?at=2":
            expected, actual = (each.request("GET", board + path, key=key) for each in (old, new))
            assert lasting(actual) == lasting(expected), path


def test_a_damaged_folder_leaves_the_database_empty(postgres, own_server):
    database = postgres.new_database()
    own_server.new_board(todo=["a", "b"])
    own_server.kill()
    own_server.query("DELETE FROM document_parts")
    done = liftboard("migrate", "--data", own_server.data, "--database", database.url)
    assert done.returncode == 1 and "it is damaged" in done.stderr
    assert database.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == ""
