"""The database restarts, crashes or freezes, or the line to it fails. The server stays up."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import ops
from harness.server import Server
from harness.waiting import PATIENCE, wait_until

from postgres.wire import Wire

COMMENT = {"kind": "comment", "item": "a", "text": "Once"}


def resend(board, op, id):
    """As a client does, until it has an answer."""

    def answer():
        reply = board.post(op, id=id, client="the-same-client")
        assert reply.status in (200, 503), reply.body
        return reply.status == 200 and reply.json

    assert wait_until(answer, "the op to land")["status"] == "done"


def comments(board):
    return [each["text"] for each in board.request("GET", "/comments?item=a").json["comments"]]


@pytest.mark.parametrize("route", ["url", "pooled_url"])
def test_it_goes_on_after_the_database_restarts_or_crashes(own_postgres, tmp_path, route):
    with Server(tmp_path, database=getattr(own_postgres.new_database(), route)) as server:
        board = server.new_board(todo=["a"])
        own_postgres.restart()
        resend(board, COMMENT, "first")
        own_postgres.kill()
        if route == "url":
            assert board.post(COMMENT, id="second", client="the-same-client").status == 503
        own_postgres.start()
        resend(board, COMMENT, "second")
        assert comments(board) == ["Once", "Once"]


def test_a_frozen_database_gets_a_request_refused_and_not_held(own_postgres, tmp_path):
    with Server(tmp_path, database=own_postgres.new_database().url) as server:
        board = server.new_board(todo=["a"])
        with own_postgres.frozen():
            assert board.post(COMMENT, id="one", client="the-same-client").status == 503
        resend(board, COMMENT, "one")
        assert comments(board) == ["Once"]


@pytest.mark.parametrize("fault", ["answer lost", "late"])
def test_a_commit_whose_outcome_is_unknown_lands_once(postgres, tmp_path, fault):
    database = postgres.new_database()
    with Wire(database) as wire, Server(tmp_path, database=wire.url) as server:
        board = server.new_board(todo=["a"])
        ana = board.join()
        wire.fault, wire.is_patient = fault, True
        op = ana.submit(COMMENT)
        assert ana.close_code() == 1013 and op not in ana.results
        with ThreadPoolExecutor() as pool:
            joining = pool.submit(ana.connect)
            if fault == "late":
                waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                waiting += " AND wait_event_type = 'Lock'"
                wait_until(lambda: database.query(waiting), "the board to wait for the commit")
                wire.deliver()
            joining.result()
        ana.catch_up()
        assert comments(board) == ["Once"]
        assert ana.do(COMMENT, op)["status"] == "done"
        assert ana.do(ops.edit("a", title="Later"))["status"] == "done"
        assert comments(board) == ["Once"]


def test_a_request_whose_commit_may_have_been_made_is_told_so(postgres, tmp_path):
    with Wire(postgres.new_database()) as wire, Server(tmp_path, database=wire.url) as server:
        board = server.new_board(todo=["a"])
        wire.fault = "answer lost"
        reply = board.post(COMMENT, id="one", client="the-same-client")
        assert "may or may not" in reply.json["message"] and "Retry-After" in reply.headers
        resend(board, COMMENT, "one")
        assert comments(board) == ["Once"]


def test_a_request_that_could_land_twice_is_not_invited_to_try_again(postgres, tmp_path):
    def importing(query="", **headers):
        file = b"Title,List\nNew,todo\n"
        return board.request("POST", f"/import?name=cards.csv{query}", file, headers=headers)

    with Wire(postgres.new_database()) as wire, Server(tmp_path, database=wire.url) as server:
        board = server.new_board(todo=["a"])
        for send, is_repeatable in [
            (lambda: board.request("POST", "/ops", COMMENT | {"id": "one"}), False),
            (importing, False),
            (lambda: importing("&id=two"), False),
            (lambda: importing("&id=two", **{"Liftboard-Client": "the-same-client"}), True),
        ]:
            wire.fault = "answer lost"
            reply = send()
            assert (reply.status, "Retry-After" in reply.headers) == (503, is_repeatable)
            wait_until(lambda: board.request("GET").status == 200)
        assert (comments(board), len(board.children("todo"))) == (["Once"], 4)


def test_a_commit_that_stalls_half_sent_does_not_keep_its_locks(postgres, tmp_path):
    database = postgres.new_database()
    with Wire(database) as wire, Server(tmp_path, database=wire.url) as server:
        board = server.new_board(todo=["a"])
        wire.fault = "stalled"
        board.join().submit(COMMENT)
        assert wire.struck.wait(PATIENCE)
        database.query("SELECT 1 FROM boards FOR UPDATE")
        wait_until(lambda: board.request("GET").status == 200)
        assert comments(board) == []
