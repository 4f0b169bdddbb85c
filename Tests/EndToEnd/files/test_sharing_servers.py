"""Two servers on one database and one place for files, of which either may freeze or die."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from harness import ops
from harness.board import Board
from harness.metrics import wait_for_maintenance
from harness.server import Server
from harness.uploads import begin_upload, upload
from harness.waiting import wait_until

from files.test_stories import FILM, delete_for_good, download

BYTES = b"the same bytes"


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def start(database, tmp_path):
    """Starts a server with a data folder of its own, and returns a board that it owns."""
    with ExitStack() as servers:

        def start(name, place):
            (tmp_path / name).mkdir()
            server = Server(tmp_path / name, "--files", place.address, database=database.pooled_url)
            return servers.enter_context(server).new_board(todo=["a"])

        yield start


@contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def expire_pins(database):
    """As half a minute without a renewal does. Repeat it, since one may still be on its way."""
    database.query("UPDATE blob_pins SET expires = now()")


def is_settled(database):
    return database.query("SELECT 1 FROM blob_pins UNION SELECT 1 FROM blob_tombstones") == ""


def test_servers_share_a_file_until_the_last_card_with_it_goes(start, place, database):
    here = start("one", place)
    first = upload(here, "first", BYTES)
    here.do(ops.drop([ops.promise("slow", 4)], "todo"))
    sending = begin_upload(here, "slow", 4, b"sl")
    there = start("two", place)
    sending.send(b"ow")
    assert sending.getresponse().status == 200
    assert download(here, first).body == BYTES

    second = upload(there, "second", BYTES)
    assert here.request("DELETE", role="owner").status == 200
    wait_for_maintenance(here.server)
    wait_until(lambda: is_settled(database), "the removals")
    assert len(place.names()) == 1
    assert download(there, second).body == BYTES
    delete_for_good(there, "second")
    wait_until(lambda: place.names() == [], "the file to go")


def test_a_file_goes_through_any_server_and_moves_to_another_servers_board(start, place):
    here, there = start("one", place), start("two", place)
    from_afar = Board(there.server, here.id, here.keys)
    film = upload(from_afar, "film", FILM)
    assert download(from_afar, film, Range="bytes=100-").body == FILM[100:]
    move = {"id": "t", "items": ["film"], "board": there.id, "key": there.keys["editor"]}
    assert here.request("POST", "/transfers", move).status == 200
    assert here.request("DELETE", role="owner").status == 200
    wait_for_maintenance(here.server)
    here.server.kill()
    assert download(there, film).body == FILM


def test_uploads_race_with_deletions_of_the_same_bytes(start, place, database):
    def churn(board):
        for round in range(25):
            assert download(board, upload(board, f"p{round}", BYTES)).body == BYTES
            delete_for_good(board, f"p{round}")

    boards = [start("one", place), start("two", place)]
    with ThreadPoolExecutor() as people:
        list(people.map(churn, boards))
    wait_until(lambda: is_settled(database) and place.names() == [], "every copy to go")
    assert not any(" error " in board.server.output for board in boards)


def test_a_removal_that_arrives_late_misses_the_bytes_that_came_back(start, mock_s3, database):
    """one: deletes, sends DELETE, freezes ........................................ DELETE lands
    two:                               takes over, removes, uploads the same bytes"""
    here = start("one", mock_s3)
    upload(here, "first", BYTES)
    with mock_s3.holding("DELETE", most=1) as held:
        delete_for_good(here, "first")
        wait_until(lambda: held, "the removal to reach the store")
        with frozen(here.server):
            there = start("two", mock_s3)
            wait_until(lambda: is_settled(database) and not mock_s3.names(), "the other's removal")
            again = upload(there, "again", BYTES)
    wait_until(lambda: not mock_s3.waiting, "the late removal")
    assert download(there, again).body == BYTES


@pytest.mark.parametrize("is_known", [False, True])
def test_an_upload_that_outlives_its_pin_fails_and_leaves_nothing(
    start, mock_s3, database, is_known
):
    """one: pins, sends PUT, freezes ......................... PUT lands, wakes
    two:                          sweeps the pin, removes"""
    here, there = start("one", mock_s3), start("two", mock_s3)
    if is_known:
        upload(there, "earlier", BYTES)
    with ThreadPoolExecutor() as person:
        with mock_s3.holding("PUT") as held:
            here.do(ops.drop([ops.promise("late", len(BYTES))], "todo"))
            uploading = person.submit(here.request, "PUT", "/placeholders/late", BYTES)
            wait_until(lambda: held, "the upload to reach the store")
            if is_known:
                delete_for_good(there, "earlier")
                wait_for_maintenance(there.server)
                assert len(mock_s3.names()) == 1
            with frozen(here.server):
                wait_until(lambda: expire_pins(database) or is_settled(database), "the sweep")
                assert mock_s3.names() == []
        assert uploading.result().status == 503
    wait_until(lambda: not mock_s3.waiting and mock_s3.names() == [], "the late bytes to go")
    assert database.query("SELECT count(*) FROM files") == "0"


def test_what_a_dead_server_wrote_is_removed_by_another(start, mock_s3, database):
    here = start("one", mock_s3)
    start("two", mock_s3)
    here.do(ops.drop([ops.promise("p", len(BYTES))], "todo"))
    with mock_s3.holding("PUT") as held:
        sending = begin_upload(here, "p", len(BYTES), BYTES)
        wait_until(lambda: held, "the upload to reach the store")
        expiry = database.query("SELECT expires FROM blob_pins")
        wait_until(lambda: database.query("SELECT expires FROM blob_pins") > expiry, "a renewal")
        here.server.kill()
    sending.close()
    wait_until(mock_s3.names, "the bytes to land")
    wait_until(lambda: expire_pins(database) or mock_s3.names() == [], "them to go")
