"""Starts each server under test on one core, and runs the generator against it on another."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.request import Request, urlopen

HERE = Path(__file__).resolve().parent
RELEASE = HERE.parents[1] / ".build/release"
os.environ.setdefault("LIFTBOARD_BINARY", str(RELEASE / "liftboard"))
sys.path.insert(0, str(HERE.parent / "EndToEnd"))

from harness.certificates import make_certificate
from harness.postgres import Postgres
from harness.server import BINARY, Server

SERVER_CORE, GENERATOR_CORE = sorted(os.sched_getaffinity(0))[:2]


@contextmanager
def pinned(*cores):
    """Whatever is started meanwhile can run only on these cores."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def crowd(mode, core=GENERATOR_CORE, **settings):
    with pinned(core):
        command = [RELEASE / "Crowd", mode, json.dumps(settings)]
        return json.loads(subprocess.check_output(command, timeout=300))


@dataclass
class Contender:
    pid: int
    port: int
    boards: list
    options: dict = field(default_factory=dict)

    def run(self, mode, **settings):
        before = self.memory("VmRSS")
        target = {"pid": self.pid, "port": self.port, "boards": self.boards, **self.options}
        figures = crowd(mode, **target, **settings)
        return figures | {"residentBefore": before, "residentPeak": self.memory("VmHWM")}

    def memory(self, name):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(f"{name}:")[1].split()[0]) * 1024


@contextmanager
def liftboard(*flags, boards=1, cards=200, tls=False, binary=BINARY, cores=None, database=None):
    """Each board has `list0` to `list2`, and card `cn` in list n % 3."""
    with tempfile.TemporaryDirectory() as folder:
        options = {}
        if tls:
            certificate, key = make_certificate(Path(folder))
            flags += ("--tls-cert", certificate, "--tls-key", key)
            options["caFile"] = str(certificate)
        server = Server(
            folder, *flags, ca_file=options.get("caFile"), binary=binary, database=database
        )
        lists = {f"list{n}": [f"c{card}" for card in range(n, cards, 3)] for n in range(3)}
        with server:
            made = [server.new_board(**lists) for _ in range(boards)]
        # A fresh process, so that its memory holds nothing from the setting up.
        with pinned(*cores or [SERVER_CORE]):
            server.start()
        try:
            keys = [{"id": board.id, "key": board.keys["editor"]} for board in made]
            yield Contender(server.process.pid, server.port, keys, options)
        finally:
            server.stop()


@contextmanager
def liftboard_on_postgres(**how):
    """The database waits for the same disk, and may use the server's core and the generator's."""
    with (
        pinned(SERVER_CORE, GENERATOR_CORE),
        Postgres(is_durable=True) as postgres,
        liftboard(database=postgres.new_database().url, **how) as contender,
    ):
        yield contender


@contextmanager
def liftboard_behind_another(*flags, is_passed_on, **how):
    """Two servers on one core and one database. The figures are of the one that clients connect to."""
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        url = postgres.new_database().url
        with liftboard(*flags, database=url, **how) as owner, pinned(SERVER_CORE):
            # The first server to be asked for a board takes its lease.
            for board in owner.boards:
                address = f"http://127.0.0.1:{owner.port}/api/boards/{board['id']}"
                urlopen(
                    Request(address, headers={"Authorization": f"Bearer {board['key']}"})
                ).close()
            with Server(folder, database=url) as other:
                yield (
                    Contender(other.process.pid, other.port, owner.boards)
                    if is_passed_on
                    else owner
                )


@contextmanager
def peer(*command, boards=1):
    environment = os.environ | {"NODE_PATH": "/usr/share/nodejs"}
    with pinned(SERVER_CORE):
        process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
    with process:
        try:
            keys = [{"id": f"b{n}", "key": ""} for n in range(boards)]
            yield Contender(process.pid, int(process.stdout.readline()), keys)
        finally:
            process.kill()


def bun(boards=1, tick=16):
    return peer("bun", HERE / "peers/bun-server.js", str(tick), boards=boards)


def node(boards=1):
    return peer("node", HERE / "peers/node-relay.js", boards=boards)


def floor(message_bytes):
    return peer(RELEASE / "Crowd", "floor", json.dumps({"messageBytes": message_bytes}))
