"""Time and memory of imports and exports by size, and how long another board waits meanwhile.

    swift build -c release
    LIFTBOARD_BINARY=.build/release/liftboard python Tests/Benchmarks/imports.py [CARDS ...]

Each import gets a new server, so that the peak memory is its own. Time is the server's CPU time,
which other work on the machine hardly changes. The other board's wait is by the clock.
"""

import csv
import io
import json
import os
import re
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "EndToEnd"))

import openpyxl
from harness import ops
from harness.board import Board
from harness.metrics import wait_for_maintenance
from harness.server import Server

LISTS = 20
DESCRIPTION = "What is to be done, and why, in a sentence or two of ordinary length."


def trello(cards):
    """A comment on every card, a checklist on every tenth, and the unused keys of real exports."""

    def key(kind, number):
        return f"{kind}{number:023x}"

    unused = {f"unusedKey{number}": None for number in range(30)}
    board = {
        "name": "Benchmark",
        "actions": [
            {
                "id": key("a", number),
                "type": "commentCard",
                "date": f"2026-05-{number % 28 + 1:02}T10:00:00.000Z",
                "memberCreator": {"id": key("m", 0), "fullName": "Member"},
                "data": {"text": "A short comment.", "card": {"id": key("c", number)}},
            }
            for number in range(cards)
        ],
        "cards": [
            {
                "id": key("c", number),
                "name": f"Card {number}",
                "desc": DESCRIPTION,
                "due": "2027-03-24T12:00:00.000Z",
                "idList": key("l", number % LISTS),
                "idLabels": [key("g", number % 6)],
                "idMembers": [key("m", 0)],
                "pos": number * 7919 % cards + 0.5,
                "badges": {"comments": 1},
                **unused,
            }
            for number in range(cards)
        ],
        "checklists": [
            {"idCard": key("c", number), "checkItems": [{"name": "Step", "state": "complete"}] * 3}
            for number in range(0, cards, 10)
        ],
        "labels": [{"id": key("g", n), "name": f"Label {n}", "color": "sky"} for n in range(6)],
        "lists": [{"id": key("l", n), "name": f"List {n}", "pos": n} for n in range(LISTS)],
        "members": [{"id": key("m", 0), "fullName": "Member"}],
    }
    return json.dumps(board, separators=(",", ":")).encode()


def jira_rows(cards):
    """In Spanish, with a comment on every issue and a subtask under every tenth."""
    yield [
        "Resumen",
        "Clave de incidencia",
        "ID de la incidencia",
        "Tipo de Incidencia",
        "Estado",
        "Persona asignada",
        "Creada",
        "Fecha de vencimiento",
        "Descripción",
        "Comentario",
        "Principal",
    ]
    time, due = "02/mar/27 9:05 AM", "26/abr/27 12:00 AM"
    for number in range(cards + cards // 10):
        kind, parent = (
            ("Tarea", "") if number < cards else ("Subtarea", 10_000 + number % cards * 10)
        )
        yield [
            *(f"Card {number}", f"K-{number}", 10_000 + number, kind, f"List {number % LISTS}"),
            *("Member", time, due, DESCRIPTION, f"{time};m;A short comment.", parent),
        ]


def jira(cards):
    text = io.StringIO()
    csv.writer(text).writerows(jira_rows(cards))
    return text.getvalue().encode()


def workbook(cards):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in jira_rows(cards):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


@contextmanager
def another_board_in_use(server):
    """Edits a card 20 times a second, and yields the list of how long each edit took."""
    peer = server.new_board(todo=["a"]).join()
    waits, stop = [], threading.Event()

    def edit():
        while not waits or not stop.wait(0.05):
            start = time.monotonic()
            peer.do(ops.edit("a", title=str(len(waits))))
            waits.append(time.monotonic() - start)

    thread = threading.Thread(target=edit)
    thread.start()
    try:
        yield waits
    finally:
        stop.set()
        thread.join()
        peer.close()


def measure(server, work, cards, *request):
    """Prints a row of the table for one request, and returns its reply."""
    with another_board_in_use(server) as waits:
        before = cpu_seconds(server)
        reply = server.request(*request)
        seconds = cpu_seconds(server) - before
    assert reply.status in (200, 201), reply.body
    megabytes = len(request[2] or reply.body) / 2**20
    print(
        f"| {work} | {cards:,} | {megabytes:.1f} | {seconds:.2f} | {peak_megabytes(server):.0f} "
        f"| {max(waits) * 1000:.0f} |",
        flush=True,
    )
    return reply


def measure_import(server, format, cards, file):
    reply = measure(
        server, f"import {format}", cards, "POST", "/api/import", file, server.admin_key
    )
    assert reply.json["report"]["counts"]["cards"] == cards
    return Board(server, reply.json["id"], reply.json["keys"])


def run(cards):
    exports = {}
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        board = measure_import(server, "trello", cards, trello(cards))
        # Or else the first export would be charged for indexing the import.
        wait_for_maintenance(server)
        for format in ["json", "csv", "markdown"]:
            server.stop()
            server.start()
            request = ("GET", f"{board.path}/export?format={format}", None, board.keys["viewer"])
            exports[format] = measure(server, f"export {format}", cards, *request).body
    for format, file in (exports | {"jira": jira(cards), "xlsx": workbook(cards)}).items():
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            measure_import(server, format, cards, file)


if __name__ == "__main__":
    print("| work | cards | file, MB | CPU, s | peak memory, MB | other board's longest wait, ms |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for count in [int(argument) for argument in sys.argv[1:]] or [1_000, 10_000, 100_000]:
        run(count)
