"""Boards from files and to files, through the server's two routes."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, unquote

import pytest
from harness import ops
from harness.board import Board
from harness.server import Server

PNG = b"\x89PNG\r\n\x1a\n and the rest of a picture"
SHEET = b"Title,List,Due\nTent,To do,03/04/2027\nStalls,Done,\n"
TRELLO = {
    "name": "Fair",
    "lists": [{"id": "l", "name": "To do"}],
    "cards": [{"id": "c", "name": "Tent", "idList": "l", "badges": {"comments": 2}}],
    "actions": [
        {
            "type": "commentCard",
            "date": "2026-05-01T10:00:00.000Z",
            "memberCreator": {"fullName": "Ana"},
            "data": {"text": "Imported", "card": {"id": "c"}},
        }
    ],
}


def send(server, body, query=""):
    return server.request("POST", f"/api/import?{query}", body, server.admin_key)


def imported(server, body, query=""):
    reply = send(server, body, query)
    assert reply.status == 201, reply.body
    return Board(server, reply.json["id"], reply.json["keys"]), reply.json["report"]


def export(board, format):
    reply = board.request("GET", f"/export?format={format}", role="viewer")
    assert reply.status == 200, reply.body
    return reply


def find(board, title):
    items = board.snapshot()["items"].items()
    return next({"id": id, **item} for id, item in items if item["title"] == title)


def board_count(server):
    return len(server.request("GET", "/api/boards", key=server.admin_key).json["boards"])


def attach(board, card, name):
    board.do(ops.drop([ops.promise("upload", len(PNG), name, "image/png", cover=True)], card))
    assert board.request("PUT", "/placeholders/upload/thumbnail", PNG[:12]).status == 200
    assert board.request("PUT", "/placeholders/upload", PNG).status == 200


def comment(board, card, text):
    board.do({"kind": "comment", "item": card, "text": text}, name="Ben")


def test_an_import_answers_with_its_report(server):
    _, report = imported(server, TRELLO)
    nothing = dict.fromkeys(["subcards", "labels", "people", "archived", "files"], 0)
    assert report == {
        "format": "trello",
        "title": "Fair",
        "counts": {"lists": 1, "cards": 1, "comments": 1, **nothing},
        "notes": [
            "1 comment was not in the file: Trello exports only a board's last 1,000 actions."
        ],
    }


def test_an_imported_board_survives_a_crash_and_goes_on_like_any_other(own_server):
    board, _ = imported(own_server, TRELLO)
    own_server.kill()
    own_server.start()
    tent, watcher = find(board, "Tent")["id"], board.join()
    comment(board, tent, "New")
    board.do(ops.move(tent, "archive"))
    watcher.catch_up()
    assert find(board, "Tent")["comments"] == 2
    comments = board.request("GET", f"/comments?item={tent}").json["comments"]
    assert [(each["name"], each["text"]) for each in comments] == [
        ("Ben", "New"),
        ("Ana", "Imported"),
    ]


def test_the_files_name_titles_a_sheets_board(server):
    board, _ = imported(server, SHEET, "name=" + quote("看板 C++.csv"))
    assert board.snapshot()["items"]["board"]["title"] == "看板 C++"


def test_doubtful_dates_are_reported_until_an_order_is_chosen(server):
    board, report = imported(server, SHEET)
    assert find(board, "Tent")["due"] == "2027-03-04"
    assert report["ambiguousDates"] == {
        "columns": ["Due"],
        "example": "03/04/2027",
        "assumed": "month-first",
    }
    board, report = imported(server, SHEET, "dates=day-first")
    assert find(board, "Tent")["due"] == "2027-04-03"
    assert "ambiguousDates" not in report


@pytest.mark.parametrize(
    ("body", "query", "cause"),
    [
        (b"", "", "empty"),
        (json.dumps(TRELLO).encode()[:-40], "", "cut off"),
        (json.dumps(TRELLO["cards"][0]).encode(), "", "one Trello card"),
        (b"PK\x03\x04 xl/workbook.xml", "name=plan.csv", "workbook"),
        (SHEET + b'"Band', "", "line 4"),
        (SHEET, "dates=european", "day-first"),
    ],
)
def test_a_wrong_file_makes_no_board_and_names_the_cause(server, body, query, cause):
    before = board_count(server)
    reply = send(server, body, query)
    assert (reply.status, reply.json["code"]) == (400, "badMessage")
    assert cause in reply.json["message"]
    assert board_count(server) == before


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(server):
    headers = {"Content-Length": str((256 << 20) + 1), "Expect": "100-continue"}
    reply = server.request("POST", "/api/import", None, server.admin_key, headers)
    assert (reply.status, reply.json["code"]) == (413, "tooLarge")
    assert "256 MB" in reply.json["message"]


def test_importing_takes_the_admin_key_and_exporting_a_boards(server, board):
    assert server.request("POST", "/api/import", SHEET, board.keys["owner"]).status == 401
    assert board.request("GET", "/export?format=json", role=None).status == 401
    assert board.request("GET", "/export?format=pdf").status == 400


def test_imports_that_come_together_all_get_their_turn(server):
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda number: imported(server, SHEET, f"name={number}"), range(8))
        assert [report["title"] for _, report in results] == list("01234567")


def test_json_comes_back_as_an_equal_board_with_its_comments_and_files(server, board):
    board.do(ops.drop([ops.new("urgent", kind="label", color="red")], "$labels"))
    board.do(ops.edit("a", labels=["urgent"], due="2027-03-01T09:30:00+02:00", custom={"Size": ""}))
    attach(board, "a", "図面.png")
    board.do(ops.drop([{"copy": "a", "as": "twin"}], "doing"))
    board.do(ops.move("done", "archive"))
    comment(board, "b", "Nul \0 and 😀")

    copy, report = imported(server, export(board, "json").body)
    assert report["notes"] == []
    for part in ["items", "children"]:
        assert copy.snapshot()[part] == board.snapshot()[part]
    before, after = (each.request("GET", "/comments?item=b").json for each in [board, copy])
    assert [{**each, "id": -1} for each in before["comments"]] == after["comments"]

    assert board.request("DELETE", role="owner").status == 200
    file = copy.snapshot()["items"]["twin"]["cover"]
    assert copy.request("GET", f"/files/{file}").body == PNG
    assert copy.request("GET", f"/files/{file}/thumbnail").body == PNG[:12]


@pytest.mark.parametrize("flag", ["--file-limit", "--board-quota"])
def test_imported_files_keep_to_the_servers_limits(board, tmp_path, flag):
    attach(board, "a", "plan.png")
    with Server(tmp_path, flag, 0) as strict:
        reply = send(strict, export(board, "json").body)
    assert reply.status == 413
    assert flag in reply.json["message"]


def test_csv_has_no_formulas_and_comes_back_unchanged(server, board):
    texts = {"title": '=HYPERLINK("x")', "description": "- one,\n- two"}
    board.do(ops.edit("a", **texts))
    saved = export(board, "csv").body
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"), newline="")))
    assert [row["Title"] for row in rows] == ["'" + texts["title"], "b", "c", "x", "y"]

    copy, _ = imported(server, saved)
    assert find(copy, texts["title"])["description"] == texts["description"]


@pytest.mark.parametrize(
    ("format", "extension", "media_type"),
    [
        ("json", "json", "application/json"),
        ("csv", "csv", "text/csv"),
        ("markdown", "md", "text/markdown"),
    ],
)
def test_an_export_is_a_download_named_in_the_boards_script(server, format, extension, media_type):
    headers = export(server.new_board('看板 "План"\r\n1/2'), format).headers
    assert headers.get_content_type() == media_type
    assert headers.get_content_disposition() == "attachment"
    name = headers["Content-Disposition"].split("filename*=UTF-8''")[1]
    assert unquote(name) == f"看板 План 1 2.{extension}"
