"""Workbooks, previews, importing into a board, and archives."""

import datetime
import io
import json
import tarfile
import zipfile
from urllib.parse import urlencode

import openpyxl
import pytest
from harness import ops
from test_interchange import PNG, attach, board_count, comment, export, find, imported, send


def workbook(epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    book.active.title = "About"
    book.active.append(["A plan for the spring"])
    plan = book.create_sheet("Plan")
    plan.append(["Task", None, "Status", "Due", "Share", "Done"])
    plan.append(['Hem "it",\nslowly', None, "Doing", datetime.date(2027, 3, 4), 0.07, True])
    plan["E2"].number_format = "0%"
    later = book.create_sheet("Later")
    later.append(["Title", "List"])
    later.append(["Dye", "Someday"])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def entries_of(file):
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("epoch", [datetime.datetime(1899, 12, 30), datetime.datetime(1904, 1, 1)])
def test_a_workbook_gives_its_sheet_of_cards_with_true_dates(server, epoch):
    board, report = imported(server, workbook(epoch))
    card = find(board, 'Hem "it",\nslowly')
    assert (card["due"], card["done"], card["custom"]) == ("2027-03-04", True, {"Share": "7%"})
    assert report["format"] == "xlsx"
    assert "Only “Plan” was read" in report["notes"][0]
    assert find(imported(server, workbook(epoch), "sheet=Later")[0], "Dye")
    assert (
        "It has “About”, “Plan”, “Later”"
        in send(server, workbook(epoch), "sheet=9").json["message"]
    )


def test_a_workbook_that_inflates_too_far_or_has_entities_is_refused(server):
    parts = entries_of(workbook(datetime.datetime(1899, 12, 30)))
    long = b"<sst><si><t>" + b"x" * 1_000_000 + b"</t></si></sst>"
    repeating = b"<worksheet>" + b'<row><c t="s"><v>0</v></c></row>' * 300 + b"</worksheet>"
    swollen = parts | {"xl/sharedStrings.xml": long, "xl/worksheets/sheet1.xml": repeating}
    assert send(server, zipped(swollen)).status == 413
    entities = parts | {"xl/sharedStrings.xml": b'<!DOCTYPE a [<!ENTITY b "c">]><sst>&b;</sst>'}
    assert "damaged" in send(server, zipped(entities)).json["message"]


def test_vikunjas_export_needs_no_unpacking(server):
    projects = [{"title": "Studio", "hex_color": "", "tasks": [{"id": 1, "title": "Hem"}]}]
    board, report = imported(server, zipped({"VERSION": "1", "data.json": json.dumps(projects)}))
    assert (report["format"], find(board, "Hem")["kind"]) == ("vikunja", "card")


def test_a_preview_makes_nothing_and_takes_the_imports_choices(own_server):
    query = urlencode({"columns": json.dumps({"My heap": "list"})})
    sheet, before = b"Title,My heap\nHem,Left\n", board_count(own_server)
    preview = own_server.request(
        "POST", f"/api/import/preview?{query}", sheet, own_server.admin_key
    ).json
    assert [(each["title"], each["cards"][0]["title"]) for each in preview["lists"]] == [
        ("Left", "Hem")
    ]
    assert board_count(own_server) == before
    assert imported(own_server, sheet, query)[1] == preview["report"]


def test_a_file_joins_a_board_once_with_its_comments_and_files_and_is_undone_whole(server):
    source, board = server.new_board(todo=["x", "old"], later=["y"]), server.new_board(todo=["a"])
    attach(source, "x", "map.png")
    comment(source, "x", "Neat")
    source.do(ops.move("old", "archive"))
    file, before = export(source, "json").body, board.snapshot()

    def add(role="editor"):
        return board.request(
            "POST", "/import?id=o1&by=Ana", file, role=role, headers={"Liftboard-Client": "c1"}
        )

    assert add("viewer").status == 403
    assert add().json["seq"] == add().json["seq"] == before["seq"] + 1
    card = find(board, "x")
    assert board.snapshot()["children"]["todo"] == ["a", card["id"]]
    assert card["number"] > before["items"]["a"]["number"]
    assert board.request("GET", f"/files/{card['cover']}").body == PNG
    assert (
        board.request("GET", f"/comments?item={card['id']}").json["comments"][0]["text"] == "Neat"
    )
    assert find(board, "old")["id"] in board.snapshot()["children"]["archive"]

    undone = board.request("POST", "/ops", {"id": "o2", "kind": "undo", "op": "o1", "client": "c1"})
    assert undone.json["status"] == "done"
    after = board.snapshot()["children"]
    assert (after["board"], after["todo"]) == (before["children"]["board"], ["a"])

    board.do({"kind": "edit", "item": "todo", "fields": {"limit": 1}})
    assert board.request("POST", "/import", file).status == 409


def activity(board):
    return [
        (each["seq"], each["text"]) for each in board.request("GET", "/activity").json["activity"]
    ]


def test_an_archive_moves_a_board_with_its_files_numbers_and_history(server, own_server):
    board = server.new_board(todo=["a", "b", "gone"], done=[])
    attach(board, "a", "map.png")
    comment(board, "b", "Neat")
    board.do({"kind": "edit", "item": "gone", "fields": {"title": "A secret"}})
    board.do(ops.move("gone", "archive"))
    board.do({"kind": "delete", "items": ["gone"]})
    earlier = board.snapshot()["seq"]
    board.do(ops.move("b", "done"))

    assert board.request("GET", "/export?format=archive", role="viewer").status == 403
    archive = board.request("GET", "/export?format=archive").body
    assert b"A secret" not in archive
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        assert tar.extractfile(f"files/{find(board, 'a')['cover']}").read() == PNG

    count = board_count(own_server)
    assert "cut off" in send(own_server, archive[:-1024], "name=a.tar").json["message"]
    assert (
        "damaged"
        in send(own_server, archive.replace(b'"event":{"seq":2,', b'"event":{"seq":7,')).json[
            "message"
        ]
    )
    assert board_count(own_server) == count

    moved, report = imported(own_server, archive, "name=a.tar")
    own_server.kill()
    own_server.start()
    assert (report["counts"]["files"], report["counts"]["comments"], report["notes"]) == (1, 1, [])
    assert moved.snapshot() | {"id": board.id} == board.snapshot()
    assert activity(moved)[:4] == activity(board)[:4]
    assert len(activity(moved)) == len(activity(board))
    assert moved.request("GET", f"?at={earlier}").json["children"]["todo"] == ["a", "b"]
    cover = find(moved, "a")["cover"]
    assert moved.request("GET", f"/files/{cover}").body == PNG
    assert moved.request("GET", f"/files/{cover}/thumbnail").body == PNG[:12]

    moved.do(ops.drop([{"new": "c", "fields": {"kind": "card", "title": "c"}}], "todo"))
    assert find(moved, "c")["number"] == 4
    [said] = moved.request("GET", "/comments?item=b").json["comments"]
    moved.do({"kind": "uncomment", "item": "b", "comment": said["id"]})
    assert b"Neat" not in moved.request("GET", "/export?format=archive").body
