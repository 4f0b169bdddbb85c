"""What an operator does with `--database`."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import quote

import pytest
from harness import ops
from harness.accounts import Account
from harness.board import Board
from harness.command import liftboard
from harness.metrics import wait_for_maintenance
from harness.postgres import PASSWORD, USER, program, query
from harness.server import ADMIN_KEY, Server
from harness.uploads import upload


@pytest.mark.parametrize("route", ["tls_url", "pooled_url"])
def test_a_team_works_and_the_commands_reach_its_database(postgres, tmp_path, route):
    url = getattr(postgres.new_database(), route)
    text = "nul \0 one \1 \\u0000 é"
    with Server(tmp_path, database=url) as server:
        ana, ben = Account(server, "ana"), Account(server, "ben")
        board = ana.new_board(todo=["a"])
        ben.add_to(board)
        board.do(ops.edit("a", title=text, description=text * 2000))
        board.do({"kind": "comment", "item": "a", "text": f"@ben {text}"})
        file = upload(board, "p", b"the bytes")
        before = board.snapshot()
        server.stop()
        server.start()
        wait_for_maintenance(server)

        assert board.snapshot() == before and before["items"]["a"]["title"] == text
        assert board.request("GET", "/comments?item=a").json["comments"][0]["text"].endswith(text)
        assert board.request("GET", f"/files/{file['id']}").body == b"the bytes"
        whole, hers = (board.request("GET", f"/activity{q}").json for q in ("", "?name=Ana"))
        assert (
            hers["activity"] == [line for line in whole["activity"] if line["name"] == "Ana"] != []
        )
        [found] = ben.request("GET", f"/api/me/search?q={quote('nul one')}").json["cards"]
        assert found["title"] == text and len(ben.inbox()) == 1
        assert not (server.data / "liftboard.sqlite").exists()

        flags = ["--data", server.data, "--database", url]
        key = {"LIFTBOARD_ADMIN_KEY": ADMIN_KEY}
        checked = liftboard("check", *flags)
        assert "is sound: 2 boards" in checked.stdout and "1 file" in checked.stdout
        link = liftboard("reset-password", "ben", *flags, **key).stdout.strip()
        ben.invitation = link
        assert ben.sign_in().request("GET", board.path).status == 200
        doctor = liftboard("doctor", "--port", server.port, *flags, **key).stdout
        assert "and has the boards" in doctor and "Its `fsync` is off" in doctor
        assert PASSWORD not in server.output + checked.stdout + doctor


def test_with_files_elsewhere_and_an_admin_key_it_needs_no_data_folder(postgres, tmp_path):
    url = postgres.new_database().url
    with Server(tmp_path, "--files", tmp_path / "files", database=url) as server:
        upload(server.new_board(todo=[]), "p", b"the bytes")
        assert server.request("GET", "/healthz").json == {"status": "ok"}
    assert not server.data.exists()


def test_servers_that_start_at_once_make_the_tables_and_the_keys_once(postgres, tmp_path):
    database = postgres.new_database()
    servers = [Server(tmp_path, database=database.pooled_url, admin_key=None) for _ in range(3)]
    for number, server in enumerate(servers):
        server.log = tmp_path / f"{number}.log"
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, servers))
        key = (servers[0].data / "admin-key").read_text().strip()
        assert [s.request("GET", "/metrics", key=key).status for s in servers] == [200] * 3
    [first] = [server for server in servers if "Welcome board" in server.output]
    assert key in first.output
    assert database.query("SELECT count(*) FROM boards") == "1"


def test_deleted_text_is_in_no_table_and_no_statistics(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, database=database.url) as server:
        board = Account(server, "ana").new_board(todo=["a", "b", "c"])
        for card in "ab":
            board.do(ops.edit(card, title="Zanzibar", description="Zanzibar " * 2000))
            board.do({"kind": "comment", "item": card, "text": "Zanzibar"})
            upload(board, f"p{card}", b"bytes", into=card, name="Zanzibar.txt")
        wait_for_maintenance(server)
        assert "search" in server.places_with("zanzibar")
        database.query("ANALYZE")
        for card in "ab":
            board.do(ops.move(card, "archive"))
            board.do({"kind": "delete", "items": [card]})
        wait_for_maintenance(server)
        assert server.places_with("anzibar") == []
        assert "anzibar" not in database.query("SELECT * FROM pg_stats WHERE schemaname = 'public'")


def test_a_dump_and_a_copy_of_the_files_are_a_backup(postgres, tmp_path):
    """It follows docs/postgresql.md."""
    old, new = postgres.new_database(), postgres.new_database()
    dump, copy = tmp_path / "liftboard.dump", tmp_path / "restored"
    with Server(tmp_path, database=old.url) as server:
        ana = Account(server, "ana")
        board = ana.new_board(todo=["a"])
        file = upload(board, "p", b"the bytes")
        wait_for_maintenance(server)
        saved = board.snapshot()
        for command, advice in ("backup", "pg_dump"), ("restore", "pg_restore"):
            refused = liftboard(command, copy, "--data", server.data, LIFTBOARD_DATABASE=old.url)
            assert refused.returncode == 2 and advice in refused.stderr

        subprocess.check_call([program("pg_dump"), "--format", "custom", "--file", dump, old.url])
        shutil.copytree(server.data / "files", copy / "data/files")
        board.add("todo", "late")

    restore = [program("pg_restore"), "--no-owner", "--single-transaction", "--dbname", new.url]
    subprocess.check_call([*restore, dump])
    assert "is sound" in liftboard("check", "--database", new.url, "--data", copy / "data").stdout
    with Server(copy, database=new.url) as server:
        board = Board(server, board.id, board.keys)
        assert board.snapshot() == saved
        assert board.request("GET", f"/files/{file['id']}").body == b"the bytes"
        board.add("todo", "next")
        wait_for_maintenance(server)
        assert server.request("GET", "/api/me/search?q=next", key=ana.token).json["cards"]


def test_a_database_that_cannot_be_used_is_named_without_its_password(postgres, tmp_path):
    database, newer = postgres.new_database(), postgres.new_database()
    newer.query("CREATE TABLE format AS SELECT 999 AS version")
    latin = "ENCODING 'LATIN1' TEMPLATE template0 LOCALE_PROVIDER libc"
    query(postgres.admin_url, f"CREATE DATABASE latin OWNER {USER} {latin}")
    causes = {
        database.url.replace(PASSWORD, "hush-hush"): "password authentication failed",
        database.url.replace(PASSWORD, "hush/hush"): "write @ as %40",
        database.url.replace(PASSWORD, "hush@hush"): "write @ as %40",
        database.url.replace(PASSWORD, "hush%hush"): "write @ as %40",
        database.url.replace("postgresql:", "mysql:"): "must be like postgresql://",
        database.url.replace(database.name, "absent"): '"absent" does not exist',
        database.url.replace(database.name, "latin"): "must be UTF8",
        newer.url: "from a newer Liftboard",
    }
    for url, cause in causes.items():
        done = liftboard("serve", "--port", 0, "--data", tmp_path, "--database", url)
        assert done.returncode != 0 and cause in done.stderr, url
        assert "hush" not in done.stderr and PASSWORD not in done.stderr
    assert "holds no Liftboard" in liftboard("check", "--database", database.url).stderr
