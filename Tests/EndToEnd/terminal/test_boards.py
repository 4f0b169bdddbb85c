import json

import pytest
from harness.server import ADMIN_KEY

from terminal.boards import titles


@pytest.fixture
def admin(server):
    return f"{server.url}/#{ADMIN_KEY}"


def list_titles(snapshot):
    return [snapshot["items"][id]["title"] for id in snapshot["children"]["board"]]


def test_a_new_board_is_remembered_in_private(user, admin):
    made = user.json("new", admin, "Café plans", "--list", "To do", "--list", "Done")
    assert made["name"] == "cafe-plans"
    assert list_titles(user.json("show", "cafe-plans")) == ["To do", "Done"]
    assert user.json("new", admin, "Cafe plans")["name"] == "cafe-plans-2"

    assert made["keys"]["owner"] not in user.run("boards").stdout
    assert {path.stat().st_mode & 0o77 for path in (user.home / ".config").rglob("*")} == {0}


def test_the_admin_recovers_an_owner_link(user, server, board):
    listing = user.run("boards", server.url, LIFTBOARD_ADMIN_KEY=ADMIN_KEY).stdout
    assert board.link("owner") in listing
    user.run("boards", f"{server.url}/#wrong", status=5)


def test_a_link_is_remembered_from_standard_input_and_forgotten(user, board):
    user.run("remember", "work", input=board.link() + "\n")
    user.run("move", "work", "a", "done")
    assert "Did you mean work?" in user.run("show", "wrok", status=2).stderr
    user.run("forget", "work")
    user.run("show", "work", status=2)
    user.run("remember", "../escape", board.link(), status=2)


def test_a_list_may_share_its_name_with_a_remembered_board(user, server, board):
    user.run("remember", "doing", server.new_board().link())
    user.run("add", "doing", input="Here", status=2)
    user.run("add", "doing", input="Here", LIFTBOARD_LINK=board.link())
    assert titles(board, "doing") == ["Here"]


def test_a_remembered_name_follows_its_replaced_link(user, board):
    user.run("remember", "launch", board.link("owner"))
    new = user.json("links", "launch", "--replace", "owner")["links"]["owner"]
    user.run("show", board.link("owner"), status=5)
    assert user.json("links", "launch")["links"] == {
        "owner": new,
        "editor": board.link("editor"),
        "viewer": board.link("viewer"),
    }


def test_only_an_owner_who_means_it_deletes_a_board(user, board):
    user.run("remember", "launch", board.link("owner"))
    user.run("delete-board", board.link("editor"), "--yes", status=5)
    user.run("delete-board", "launch", status=2)
    assert board.request("GET").status == 200
    user.run("delete-board", "launch", "--yes")
    assert board.request("GET").status == 401
    assert user.json("boards") == {"boards": []}


@pytest.mark.parametrize("name", ["board.json", "board.csv", "board.md"])
def test_an_export_imports_again(user, admin, link, name):
    path = user.home / name
    user.run("export", link, "--output", path)
    assert path.read_text().startswith("{") == (name == "board.json")
    made = user.json("import", admin, path)
    assert made["report"]["counts"]["cards"] == 5
    assert list_titles(user.json("show", made["name"]))[-1] == "done"


def test_export_writes_to_standard_output(user, link):
    assert json.loads(user.run("export", link).stdout)
    assert "## todo" in user.run("export", link, "--format", "markdown").stdout


def test_import_says_when_it_guessed_at_dates_and_takes_the_choice(user, admin):
    path = user.home / "tasks.csv"
    path.write_text("Title,List,Due\nPay,Bills,03/04/2027\n")
    assert "--dates day-first" in user.run("import", admin, path).stderr
    assert "due 2027-03-04" in user.run("show", "tasks").stdout
    assert user.run("import", admin, path, "--dates", "day-first").stderr == ""
    assert "due 2027-04-03" in user.run("show", "tasks-2").stdout


def test_import_names_what_is_wrong_with_a_file(user, server, admin):
    path = user.home / "cut.json"
    path.write_text('{"name": "Launch", "lists": [{"id"')
    cause = server.request("POST", "/api/import?name=cut.json", path.read_bytes(), ADMIN_KEY)
    assert cause.json["message"] in user.run("import", admin, path, status=2).stderr
    assert "No such file" in user.run("import", admin, user.home / "absent", status=2).stderr


def test_export_goes_on_without_a_file_that_the_server_has_lost(user, own_server):
    board = own_server.new_board(todo=["a"])
    for name, text in ("kept.txt", "still here"), ("lost, ö.txt", "gone"):
        (user.home / name).write_text(text)
        user.run("attach", board.link(), "a", user.home / name)
    [lost] = [p for p in own_server.data.rglob("*") if p.is_file() and p.read_bytes() == b"gone"]
    lost.unlink()

    path = user.home / "board.json"
    said = user.run("export", board.link(), "--output", path, status=1).stderr
    assert "1 attached file" in said and "“lost, ö.txt”" in said and "kept.txt" not in said
    assert "kept.txt" in path.read_text() and json.loads(path.read_text())


def test_import_previews_takes_choices_and_adds_to_a_board(user, admin, link, board):
    path = user.home / "chores.csv"
    path.write_text("Title,Status,Heap,Due\nHem,Odd,todo,2027-03-04\n")
    shown = user.run("import", admin, path, "--dry-run").stdout.splitlines()
    assert {"Odd (1)", "  • Hem (due 2027-03-04)", "3  Heap    custom     todo"} < set(shown)
    before = board.snapshot()["children"]["todo"]
    user.run("import", link, path, "--add", "--column", "heap=list")
    assert len(board.snapshot()["children"]["todo"]) == len(before) + 1
    user.run("undo", link)
    assert board.snapshot()["children"]["todo"] == before


def test_an_archive_is_written_to_a_file_and_imported_again(user, admin, link, board):
    path = user.home / "board.tar"
    user.run("export", link, "--output", path)
    report = user.json("import", admin, path)["report"]
    assert report["format"] == "liftboard-archive"
    assert report["title"] == board.snapshot()["items"]["board"]["title"]
