"""At 400 kbit/s, each transfer here takes longer than its timeout, which only silence may spend."""

import gzip
import http.server
import json
import random
import threading

import pytest
from harness import ops
from harness.server import ADMIN_KEY, BINARY
from websockets.sync.server import serve

from terminal.boards import item
from terminal.relay import SLOW, Relay

TIMEOUT = 4
SHORT = ("--timeout", TIMEOUT)
NOISE = random.Random(1).randbytes(SLOW * (TIMEOUT + 1))


@pytest.fixture
def relay(server):
    with Relay(server, SLOW) as running:
        yield running


@pytest.fixture(scope="module")
def big(server):
    """10,000 cards, with enough text that cannot be compressed."""
    board = server.new_board(todo=[f"c{number}" for number in range(10_000)], done=[])
    board.do(ops.edit("c0", description=NOISE[: SLOW * 2].hex()))
    return board


@pytest.fixture
def plain(server):
    """Small for the server, and slow for the line."""
    board = server.new_board(todo=["a", "b"], done=[])
    for card, half in zip("ab", (NOISE[::2], NOISE[1::2]), strict=True):
        board.do(ops.edit(card, description=half.hex()))
    return board


def test_the_terminal_opens_a_big_board_and_shows_its_progress(user, relay, big):
    window = user.window(BINARY, "tui", relay.link(big))
    window.sees("Receiving")
    window.sees("● live")
    window.sees("• c1")


def test_a_command_joins_for_as_long_as_bytes_come_and_pipes_get_no_progress(user, relay, plain):
    done = user.run("move", relay.link(plain), "a", "done", *SHORT)
    assert (done.stdout, done.stderr, plain.children("done")) == ("", "", ["a"])


def test_a_snapshot_comes_compressed(user, relay, plain):
    done = user.run("show", relay.link(plain), "--json", *SHORT)
    assert (json.loads(done.stdout), done.stderr) == (plain.snapshot(), "")
    assert relay.received < len(done.stdout) * 0.75


def test_an_upload_and_a_download_finish_and_show_their_progress(user, relay, board):
    sent, fetched = user.home / "noise.bin", user.home / "copy.bin"
    sent.write_bytes(NOISE)
    user.run("attach", relay.link(board), "a", sent, *SHORT)
    assert item(board, "a")["files"][0]["size"] == len(NOISE)

    window = user.window(BINARY, "download", relay.link(board), "a", "--output", fetched, *SHORT)
    window.sees("Receiving 244.1 KB")
    assert window.exit_status() == 0
    window.stops_seeing("Receiving")
    assert fetched.read_bytes() == NOISE


def test_an_export_and_an_import_finish(user, relay, board):
    board.do(ops.edit("a", description=NOISE[: SLOW * 5 // 2].hex()))
    path = user.home / "board.json"
    user.run("export", relay.link(board), "--output", path, *SHORT)
    made = user.json("import", f"{relay.url}/#{ADMIN_KEY}", path, *SHORT)
    assert made["report"]["counts"]["cards"] == 5


@pytest.mark.parametrize("words", [["show"], ["archive", "a"]])
def test_silence_in_the_middle_of_a_board_times_out(user, relay, plain, words):
    relay.stall_after = 5000
    done = user.run(*words, "--timeout", 0.5, LIFTBOARD_LINK=relay.link(plain), status=4)
    assert "Cannot reach" in done.stderr and not done.stdout


class Scripted(http.server.BaseHTTPRequestHandler):
    """Sends the server's `answers` in turn, and repeats the last."""

    def do_GET(self):
        self.server.requests.append(self.headers)
        answers = self.server.answers
        self.wfile.write(answers.pop(0) if len(answers) > 1 else answers[0])


@pytest.fixture
def scripted():
    with http.server.HTTPServer(("127.0.0.1", 0), Scripted) as server:
        server.requests = []
        server.link = f"http://127.0.0.1:{server.server_port}/b/board#key"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def chunked(*chunks, headers="", end=b"0\r\n\r\n"):
    head = f"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n{headers}\r\n".encode()
    return head + b"".join(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in chunks) + end


BUSY = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 0\r\nContent-Length: 0\r\n\r\n"
GZIP = "Content-Encoding: gzip\r\n"


def test_a_busy_server_is_asked_again_and_may_answer_in_gzipped_chunks(user, scripted):
    scripted.answers = [BUSY, BUSY, chunked(*map(gzip.compress, [b"one ", b"two"]), headers=GZIP)]
    assert user.run("export", scripted.link).stdout == "one two"
    assert [request["Accept-Encoding"] for request in scripted.requests] == ["gzip"] * 3


@pytest.mark.parametrize("words", [["export"], ["archive", "a"]])
def test_a_server_that_stays_busy_is_given_up_after_the_timeout(user, scripted, words):
    scripted.answers = [BUSY]
    done = user.run(*words, *SHORT, LIFTBOARD_LINK=scripted.link, status=4)
    assert "503" in done.stderr and len(scripted.requests) > 1


@pytest.mark.parametrize(
    "answer",
    [chunked(b"half", end=b""), chunked(gzip.compress(b"whole")[:-4], headers=GZIP)],
    ids=["chunks", "gzip"],
)
def test_an_answer_that_is_cut_short_is_not_written(user, scripted, answer):
    scripted.answers = [answer]
    user.run("export", scripted.link, "--output", user.home / "out", status=4)
    assert not (user.home / "out").exists()


def test_an_export_that_lacks_files_is_written_and_names_them_harmlessly(user, scripted):
    names = "Liftboard-Missing-Count: 3\r\nLiftboard-Missing-Files: a%2Cb.txt,%1B%5B2J\r\n"
    scripted.answers = [chunked(b"the rest", headers=names)]
    done = user.run("export", scripted.link, status=1)
    assert done.stdout == "the rest"
    assert "3 attached files" in done.stderr and "“a,b.txt”, “␛[2J”, and 1 more" in done.stderr


def test_a_join_that_is_told_to_come_back_later_does(user):
    codes = [1013, 1001, 4401]

    def turn_away(socket):
        socket.recv()
        socket.close(codes.pop(0))

    with serve(turn_away, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        link = f"http://127.0.0.1:{server.socket.getsockname()[1]}/b/board#key"
        user.run("archive", link, "a", status=5)
    assert not codes
