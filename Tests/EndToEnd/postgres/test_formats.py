"""A database of each of PostgreSQL's formats opens whole. The dumps are never edited."""

import json
import re
import shutil
import subprocess

import pytest
from harness import ops
from harness.board import Board
from harness.command import liftboard
from harness.fixtures import FIXTURES, has
from harness.metrics import wait_for_maintenance
from harness.postgres import program
from harness.server import Server


def schema(database):
    dump = subprocess.check_output([program("pg_dump"), "--schema-only", database.url], text=True)
    # These two lines have a random key.
    return re.sub(r"(?m)^\\(un)?restrict .*", "", dump).splitlines()


@pytest.fixture
def restored(postgres, tmp_path):
    """What `liftboard migrate` made of the data folder `format-3`."""
    database = postgres.new_database()
    psql = [program("psql"), "-Xq", "-v", "ON_ERROR_STOP=1", "--single-transaction"]
    subprocess.check_call([*psql, "-f", FIXTURES / "postgres-format-3.sql", database.url])
    shutil.copytree(FIXTURES / "format-3/files", tmp_path / "data/files")
    return database


def test_a_database_of_format_3_opens_whole(restored, tmp_path):
    recorded = json.loads((FIXTURES / "format-3.json").read_text())
    with Server(tmp_path, database=restored.url) as server:
        board, token = Board(server, recorded["board"], recorded["keys"]), recorded["keys"]["ben"]
        for path, answer in recorded["answers"].items():
            assert has(server.request("GET", path, key=token).json, answer), path
        assert board.request("GET", f"/files/{recorded['file']}", role="link").body == b"the bytes"
        assert board.request("GET", "?at=2", role="link").json["children"]["todo"][0] == "a"

        board.do(ops.drop([ops.new("next")], "todo"), role="link")
        wait_for_maintenance(server)
        [found] = server.request("GET", "/api/me/search?q=next", key=token).json["cards"]
        items = recorded["answers"][board.path]["items"].values()
        assert found["number"] == max(item.get("number", 0) for item in items) + 1
        checked = liftboard("check", "--database", restored.url, "--data", server.data)
        assert "is sound: 1 board" in checked.stdout, checked.stderr


def test_an_upgraded_database_has_the_tables_of_a_new_one(postgres, restored, tmp_path):
    """It fails if a released step has been edited."""
    new = postgres.new_database()
    for database in restored, new:
        with Server(tmp_path, database=database.url):
            pass
    assert schema(restored) == schema(new)
