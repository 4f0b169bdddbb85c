"""One row at one size: its server, its boards and what is measured."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from contenders import SERVER_CORE, pinned
from harness.board import Board
from harness.server import Server

from neighbours.sockets import TIMEOUT, Client, compact

PROBE = Path(__file__).with_name("probe.py")
TARGET_MS = 50
# For an op that really makes or removes tens of thousands of items.
BULK_TARGET_MS = 250
BULK_ITEMS = 10_000
# The server may put off erasing what was deleted, so that one pass serves several deletions.
ERASURE_DELAY = 3


class PinnedServer(Server):
    """It starts a loop for each core that it may use, and so has one."""

    def start(self):
        with pinned(SERVER_CORE):
            return super().start()

    def connection(self):
        connection = super().connection()
        connection.timeout = TIMEOUT
        return connection

    def proc(self, name):
        return Path(f"/proc/{self.process.pid}/{name}")

    def figure(self, file, name):
        return int(re.search(rf"{name}:\s+(\d+)", self.proc(file).read_text())[1])

    def cpu_seconds(self):
        fields = self.proc("stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def settle(self, busier_than):
        """Waits, for a minute at most, for work that goes on in the background after an answer."""
        for _ in range(120):
            before = self.cpu_seconds()
            time.sleep(0.5)
            if (self.cpu_seconds() - before) / 0.5 <= busier_than:
                return


class Trial(ExitStack):
    def __init__(self, folder, scale, cache):
        super().__init__()
        self.scale = scale
        self.cache = cache
        self.server = PinnedServer(folder)
        self.target_ms = TARGET_MS
        self.longest_wait_ms = None
        self.figures = []
        self.callback(lambda: self.server.process and self.server.kill())

    def sized(self, count):
        return max(round(count * self.scale), 2)

    def touches(self, items):
        """Tells how many items the measured op really made or removed."""
        self.target_ms = BULK_TARGET_MS if items >= BULK_ITEMS else TARGET_MS
        self.figures.append(f"{items:,} items")

    def board(self, **lists):
        """Imports a board. Each list is its fields, and a dict of its cards' fields by id."""
        items = {"board": {"kind": "board", "title": "Heavy"}}
        children = {"board": list(lists)}
        for name, (fields, cards) in lists.items():
            items[name] = {"kind": "list", "title": name, **fields}
            items |= {id: {"kind": "card", "title": id, **more} for id, more in cards.items()}
            children[name] = list(cards)
        if not self.server.process:
            self.server.start()
        file = compact({"items": items, "children": children}).encode()
        reply = self.server.request("POST", "/api/import", file, self.server.admin_key)
        assert reply.status == 201, reply.body
        return Board(self.server, reply.json["id"], reply.json["keys"])

    def restart(self):
        """A fresh process, so that its memory holds nothing from the setting up."""
        self.server.stop()
        self.server.start()

    def join(self, board):
        return self.enter_context(Client(board.socket_url, board.keys["editor"]))

    def await_erasure(self):
        time.sleep(ERASURE_DELAY)

    @contextmanager
    def measuring(self, memory=False):
        """The quiet board is edited meanwhile, and for as long after as the server stays busy."""
        quiet = self.server.new_board(todo=["a"])
        self.server.settle(busier_than=0.05)
        command = [sys.executable, PROBE, quiet.socket_url, quiet.keys["editor"]]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as probe:
            assert probe.stdout.readline() == "ready\n", "the probe did not start"
            before, start = self.server.cpu_seconds(), time.monotonic()
            time.sleep(0.5)
            probe_load = (self.server.cpu_seconds() - before) / (time.monotonic() - start)
            resident = self.server.figure("status", "VmRSS")
            # This resets the peak (proc_pid_clear_refs(5)).
            self.server.proc("clear_refs").write_text("5")
            yield
            self.server.settle(busier_than=probe_load + 0.1)
            self.longest_wait_ms = float(probe.communicate(timeout=TIMEOUT)[0])
        if memory:
            peak = self.server.figure("status", "VmHWM")
            self.figures.append(f"peak memory {peak / 1024:.0f} MB, from {resident / 1024:.0f} MB")

    @contextmanager
    def counting_writes(self):
        """Not to be used while measuring, since the quiet board's edits are written too."""
        self.server.settle(busier_than=0.05)
        before = self.server.figure("io", "wchar")
        yield
        self.server.settle(busier_than=0.05)
        self.figures.append(f"{(self.server.figure('io', 'wchar') - before) / 1e6:.2f} MB written")

    def report_database_size(self):
        self.server.stop()
        size = sum(file.stat().st_size for file in self.server.data.glob("*.sqlite*"))
        self.figures.append(f"database {size / 1e6:.1f} MB")
