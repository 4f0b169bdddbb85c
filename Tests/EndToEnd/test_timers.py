"""What a board does when the time comes. The server's clock is set at each start."""

import subprocess
import time
from datetime import UTC, datetime

import pytest
from harness import ops
from harness.board import Board
from harness.server import ROOT, Server
from harness.waiting import wait_until

DAILY = {"rule": "FREQ=DAILY", "start": "2027-03-20T09:00", "zone": "Europe/Berlin", "in": "doing"}


class TimedServer(Server):
    def __init__(self, folder):
        super().__init__(folder)
        self.library = folder / "shifted_clock.so"
        source = ROOT / "Tests/EndToEnd/harness/shifted_clock.c"
        subprocess.run(["clang", "-shared", "-fPIC", source, "-o", self.library], check=True)

    def restart_at(self, moment):
        """Kills it, and returns once it has run all timers that are due at this time in UTC."""
        if self.process:
            self.kill()
        self.now = int(datetime.fromisoformat(f"{moment}Z").timestamp())
        self.shift = self.now - int(time.time())
        self.prefix = ["env", f"LD_PRELOAD={self.library}", f"CLOCK_SHIFT={self.shift}"]
        self.start()
        self.settle()

    def settle(self):
        """It asks the database, since asking the server would load the board."""
        query = f"SELECT 1 FROM timers WHERE due <= {self.now} OR checked > {self.now + 600}"
        wait_until(lambda: not self.query(query), "the timers")


@pytest.fixture
def server(tmp_path):
    timed = TimedServer(tmp_path)
    timed.restart_at("2027-03-26 12:00")
    yield timed
    timed.stop()


def test_a_copy_lands_once_across_kills_summer_time_and_a_clock_that_is_put_back(server, board):
    def copies():
        snapshot = board.snapshot()
        return [snapshot["items"][id] for id in snapshot["children"].get("doing", [])]

    def days_at(moment):
        server.restart_at(moment)
        return [copy["due"][5:] for copy in copies()]

    board.do(ops.edit("a", repeat=DAILY, due="2027-03-20", done=True))
    assert days_at("2027-03-27 07:50") == []
    assert days_at("2027-03-27 08:00") == ["03-27"]
    assert days_at("2027-03-27 08:10") == ["03-27"]
    assert days_at("2027-03-27 07:40") == ["03-27"]
    assert days_at("2027-03-27 08:20") == ["03-27"]
    # Summer time has begun, and nine o'clock is an hour earlier.
    assert days_at("2027-03-28 07:00") == ["03-27", "03-28"]
    # After a long stop only the last copy lands, and a clock that was wrong delays none.
    assert days_at("2027-05-01 12:00") == ["03-27", "03-28", "05-01"]
    assert days_at("2027-03-29 06:00")[3:] == []
    assert days_at("2027-03-29 07:00")[3:] == ["03-29"]
    assert all(copy["title"] == "a" and not {"done", "repeat"} & set(copy) for copy in copies())
    assert board.request("GET", "/events").json["events"][-1]["by"]["peer"] == "server"

    # A full list makes the copy wait, and an archived card has none.
    board.do(ops.edit("doing", limit=4))
    assert days_at("2027-03-30 07:00")[4:] == []
    board.do(ops.edit("doing", limit=None))
    assert days_at("2027-03-30 09:00")[4:] == ["03-30"]
    board.do(ops.move("a", "archive"))
    assert days_at("2027-03-31 07:00")[5:] == []


def test_a_wrong_schedule_is_refused_with_its_cause_and_a_good_one_lands_live(server, board):
    ana = board.join()
    ana.submit(ops.edit("a", repeat=DAILY | {"zone": "Europe/Atlantis"}), "o1")
    error = ana.next("error")
    assert error["id"] == "o1" and error["message"].startswith("`repeat.zone` must be")
    reply = board.post(ops.drop([ops.new("n", repeat=DAILY | {"rule": "FREQ=SECONDLY"})], "todo"))
    assert reply.status == 400 and reply.json["message"].startswith("`repeat.rule` must have DAILY")

    soon = datetime.fromtimestamp(time.time() + server.shift + 8, UTC).strftime("%Y-%m-%dT%H:%M:%S")
    ana.do(ops.edit("a", repeat=DAILY | {"start": soon, "zone": "UTC"}))
    ana.until(lambda: ana.replica.snapshot()["children"].get("doing"))


def test_a_list_archives_what_has_lain_in_it_and_runs_no_effects(server, board):
    board.do(ops.edit("done", archiveAfter=7, onLeave={"fields": {"done": False}}))
    board.do(ops.edit("y", repeat=DAILY | {"start": "2030-01-01T09:00"}))
    server.restart_at("2027-03-30 12:00")
    board.do(ops.move("a", "done"))
    server.restart_at("2027-04-02 11:00")
    assert board.children("archive") == []
    server.restart_at("2027-04-02 13:00")
    assert board.children("archive") == ["x"]
    assert "done" not in board.snapshot()["items"]["x"]
    server.restart_at("2027-04-06 13:00")
    assert (board.children("done"), board.children("todo")) == (["y"], ["b", "c"])


def test_a_board_that_is_imported_goes_on_repeating(server, board):
    board.do(ops.edit("a", repeat=DAILY))
    imported = []
    for format in "json", "archive":
        file = board.request("GET", f"/export?format={format}").body
        made = server.request("POST", "/api/import", file, server.admin_key).json
        imported.append(Board(server, made["id"], made["keys"]))
    server.restart_at("2027-03-27 08:00")
    assert [len(each.children("doing")) for each in imported] == [1, 1]
