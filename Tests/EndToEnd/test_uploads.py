"""Placeholders, their bytes, and how files are served."""

import os

import pytest
from harness import ops
from harness.metrics import metrics, wait_for_maintenance
from harness.server import Server
from harness.uploads import PNG, begin_upload, stored_files, upload
from harness.waiting import wait_until


def test_everyone_sees_progress_and_the_card_lands_where_its_placeholder_was_moved(board):
    ana, ben = board.join("Ana"), board.join("Ben")
    content = os.urandom(300_000)
    ana.do(
        ops.drop([ops.promise("p", len(content), "Résumé 履歴書.pdf", "application/pdf")], "todo")
    )
    connection = begin_upload(board, "p", len(content), content[:100_000])
    ben.until(lambda: ben.presence["progress"].get("p") == 100_000)
    ben.do(ops.move("p", "done", after=None))
    connection.send(content[100_000:])
    assert connection.getresponse().status == 200

    ben.catch_up()
    ben.until(lambda: not ben.presence["progress"])
    assert ben.replica.children["done"] == ["p", "x", "y"]
    [file] = ben.replica.items["p"]["files"]
    reply = board.request("GET", f"/files/{file['id']}?token={ben.welcome['fileToken']}", role=None)
    assert reply.body == content
    assert reply.headers.get_filename() in ("Résumé 履歴書.pdf", "R_sum_ ___.pdf")
    assert "UTF-8''R%C3%A9sum%C3%A9%20%E5%B1%A5" in reply.headers["Content-Disposition"]
    assert board.request("PUT", "/placeholders/p", content).status == 200


@pytest.mark.parametrize("body", [b"ab", b"abcd", [b"ab"], [b"ab", b"cd"]])
def test_a_wrong_length_is_refused_and_the_upload_can_be_tried_again(board, body):
    board.do(ops.drop([ops.promise("p", 3)], "todo"))
    assert board.request("PUT", "/placeholders/p", body).status == 400
    assert board.request("PUT", "/placeholders/p", [b"a", b"bc"]).status == 200


def test_an_empty_file_is_a_file(board):
    assert board.request("GET", f"/files/{upload(board, 'p', b'')['id']}").body == b""


@pytest.mark.sqlite
def test_an_upload_that_is_cancelled_or_cut_or_killed_leaves_no_file(own_server):
    board = own_server.new_board(todo=[])
    ana = board.join()
    ana.do(ops.drop([ops.promise(item, 10) for item in "pqr"], "todo"))
    cancelled, cut, killed = (begin_upload(board, item, 10, b"12345") for item in "pqr")
    ana.until(lambda: len(ana.presence["progress"]) == 3)
    assert len(stored_files(own_server)) == 3

    ana.do({"kind": "delete", "items": ["p"]})
    cancelled.send(b"67890")
    assert cancelled.getresponse().status == 404
    cut.close()
    wait_until(lambda: len(stored_files(own_server)) == 1)
    own_server.kill()
    killed.close()
    own_server.start()
    assert stored_files(own_server) == []


def test_a_placeholder_outlives_its_timeout_only_while_its_client_is_there(tmp_path):
    with Server(tmp_path, "--placeholder-timeout", 0.3) as server:
        board = server.new_board(todo=[])
        ana = board.join()
        ana.do(ops.drop([ops.promise("kept", 1)], "todo"))
        board.do(ops.drop([ops.promise("abandoned", 1)], "todo"))
        wait_until(lambda: board.children("todo") == ["kept"])

        server.kill()
        server.start()
        wait_until(lambda: metrics(server)["liftboard_events_total"] == 1)
        assert board.children("todo") == []


@pytest.mark.parametrize(
    ("media_type", "disposition"),
    [("image/png", "inline"), ("image/svg+xml", "attachment"), ("text/html", "attachment")],
)
def test_no_file_can_run_as_a_page(board, media_type, disposition):
    file = upload(board, "p", b"<script>", name='a"\r\nSet-Cookie: b', media_type=media_type)
    headers = board.request("GET", f"/files/{file['id']}").headers
    assert headers.get_content_disposition() == disposition
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Content-Security-Policy"] == "sandbox"
    assert "Set-Cookie" not in headers


def test_a_thumbnail_is_sent_first_and_must_be_a_raster_image(board):
    board.do(ops.drop([ops.promise("p", 3, "a.png", "image/png")], "todo"))
    assert board.request("PUT", "/placeholders/p/thumbnail", b"<svg/>").status == 400
    assert board.request("PUT", "/placeholders/p/thumbnail", PNG).status == 200
    board.request("PUT", "/placeholders/p", b"big")
    reply = board.request("GET", f"/files/{board.snapshot()['items']['p']['cover']}/thumbnail")
    assert (reply.body, reply.headers["Content-Type"]) == (PNG, "image/png")


def test_a_file_token_opens_only_files_and_ends_with_its_key(server, board):
    path = f"/files/{upload(board, 'p', b'abc')['id']}"
    token = board.join(role="viewer").welcome["fileToken"]
    assert board.request("GET", f"{path}?token={token}", role=None).status == 200
    assert board.request("GET", f"?token={token}", role=None).status == 401
    assert server.request("GET", board.path, key=token).status == 401
    assert server.new_board().request("GET", path).status == 404
    board.request("POST", "/keys/viewer", role="owner")
    assert board.request("GET", f"{path}?token={token}", role=None).status == 401


def test_a_file_goes_with_the_last_card_that_has_it(own_server):
    board = own_server.new_board(todo=[])
    file = upload(board, "p", b"abc")
    board.do(ops.drop([{"copy": "p", "as": "q"}, {"move": "p"}], "archive"))
    board.do({"kind": "delete", "items": ["p"]})
    assert board.request("GET", f"/files/{file['id']}").body == b"abc"
    board.do({"kind": "delete", "items": ["q"]})
    assert board.request("GET", f"/files/{file['id']}").status == 404
    if own_server.database:
        wait_for_maintenance(own_server)
    assert stored_files(own_server) == []


def test_the_file_limit_and_the_quota_are_flags(tmp_path):
    with Server(tmp_path, "--file-limit", 2, "--board-quota", 3) as server:
        board = server.new_board(todo=[])
        too_large = board.post(ops.drop([ops.promise("p", (2 << 20) + 1)], "todo"))
        assert ops.reasons(too_large.json) == ["tooLarge"]
        upload(board, "q", bytes(2 << 20))
        board.do(ops.drop([ops.promise("r", 2 << 20)], "todo"))
        assert begin_upload(board, "r", 2 << 20, b"").getresponse().status == 413


def test_only_what_cannot_be_a_page_is_shown_in_place(board):
    shown = ["application/pdf", "video/mp4", "audio/mpeg; x=1,text/html", "image/png"]
    for number, type in enumerate([*shown, "text/html", "image/svg+xml", "video/x+xml"]):
        file = upload(board, f"p{number}", b"<script>", media_type=type)
        headers = board.request("GET", f"/files/{file['id']}?inline").headers
        assert headers["Content-Disposition"].startswith("inline") == (type in shown)
        assert headers["Content-Type"] == type.split(";")[0]
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Content-Security-Policy"] == "sandbox"
