"""`liftboard load`, and that its check can fail."""

import asyncio
import json
import re
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest
from harness.command import liftboard
from harness.server import BINARY


def load(*arguments):
    done = liftboard("load", "--json", "--users", 12, "--seconds", 3, *arguments)
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["converged"] else 1)
    return report


@pytest.mark.parametrize(
    ("scenario", "evidence"),
    [("team", "ops"), ("crowd", "hovers"), ("churn", "reconnects"), ("slow", "events")]
    + [("uploads", "uploads"), ("audience", "hovers")],
)
def test_each_scenario_converges(scenario, evidence):
    report = load("--scenario", scenario, "--boards", 2, "--seconds", 4)
    assert report["problems"] == []
    assert report["totals"][evidence] > 0


def test_too_few_open_files_are_reported_before_anyone_joins():
    command = ["prlimit", "--nofile=300", BINARY, "load", "--users", "200"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 1
    assert "200 users need 464 open files, and the limit is 300" in done.stderr
    assert "Joining" not in done.stderr


def test_contention_is_measured_and_reported(tmp_path):
    report = load("--scenario", "contention", "--compress", "--report", tmp_path / "report.html")
    assert report["converged"]
    assert report["outcomes"]["moved"] == report["refusals"]["moved"] > 0
    assert "done" not in report["refusals"]
    assert report["bytesPerClientPerSecond"] > 0
    for latency in report["hoverToSeenMs"], report["dropToConfirmedMs"]:
        assert 0 < latency["p50"] <= latency["p99"] <= latency["max"]
    page = (tmp_path / "report.html").read_text()
    assert "<polyline" in page
    assert not re.search(r"src=|href=", page)


@pytest.mark.parametrize("flags", [[], ["--in-view"]])
def test_on_a_real_board_it_touches_only_its_own_cards_and_takes_them_away(board, flags):
    before = board.snapshot()
    report = load(board.link(), *flags)
    assert report["converged"]
    assert report["target"] == board.link().split("#")[0]
    after = board.snapshot()
    assert after["seq"] > before["seq"]
    assert (after["items"], after["children"]) == (before["items"], before["children"])
    events = board.request("GET", f"/events?after={before['seq']}").json["events"]
    containers = {change.get("in") for event in events for change in event["changes"]}
    assert ("todo" in containers) == bool(flags)
    assert "not change it" in liftboard("load", board.link("viewer")).stderr


@contextmanager
def tampering_proxy(server, tamper):
    """Passes on all traffic, and lets `tamper` change what the server sends. Yields its port."""

    async def pipe(reader, writer, change):
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 20):
                writer.write(change(chunk))
        writer.close()

    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection(server.host, server.port)
        await asyncio.gather(pipe(reader, requests, bytes), pipe(answers, writer, tamper))

    started = threading.Event()
    state = {}

    async def serve():
        async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
            stop, loop = asyncio.Event(), asyncio.get_running_loop()
            state["port"] = proxy.sockets[0].getsockname()[1]
            state["stop"] = lambda: loop.call_soon_threadsafe(stop.set)
            started.set()
            await stop.wait()

    threading.Thread(target=asyncio.run, args=(serve(),), daemon=True).start()
    started.wait()
    yield state["port"]
    state["stop"]()


def corrupt_replicas(chunk):
    return chunk.replace(b"Write the copy", b"Write the COPY") if b'"welcome"' in chunk else chunk


def double_a_card(chunk):
    """Puts one card in the place of its neighbour, in the snapshot that is read at the end."""
    if not chunk.startswith(b"HTTP/1.1 200"):
        return chunk
    return re.sub(rb'("\w{12}":\[("\w{12}"),)"\w{12}"', rb"\1\2", chunk, count=1)


def repeat_an_op(chunk):
    return re.sub(rb'"op":"o\d"', b'"op":"o1"', chunk)


@pytest.mark.parametrize(
    ("tamper", "findings"),
    [
        (corrupt_replicas, ["replicas differ"]),
        (double_a_card, ["twice", "is lost"]),
        (repeat_an_op, ["has the events"]),
    ],
)
def test_it_catches_a_planted_fault(server, board, tamper, findings):
    with tampering_proxy(server, tamper) as port:
        link = board.link().replace(f":{server.port}/", f":{port}/")
        report = load(link, "--scenario", "contention")
    assert not report["converged"]
    for finding in findings:
        assert any(finding in problem for problem in report["problems"]), report["problems"]
