import http.client
import json
import os
import re
import signal
import sqlite3
import ssl
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from harness import postgres
from harness.board import Board
from harness.ports import free_port
from harness.waiting import PATIENCE, wait_until

ROOT = Path(__file__).resolve().parents[3]
BINARY = os.environ.get("LIFTBOARD_BINARY", str(ROOT / ".build/debug/liftboard"))
ADMIN_KEY = "the-admin-key-of-the-tests"


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """`liftboard serve` on a free loopback port, which it keeps across restarts. It has the
    PostgreSQL database at the URL `database`, or else SQLite."""

    new_database = None
    """With `--postgres`, gives each data folder that is new a database."""

    def __init__(
        self,
        folder,
        *flags,
        admin_key=ADMIN_KEY,
        ca_file=None,
        disk=None,
        binary=BINARY,
        database=None,
    ):
        self.data = (disk.path if disk else Path(folder)) / "data"
        self.prefix = disk.prefix if disk else []
        self.binary = binary
        self.log = Path(folder) / "output.log"
        self.flags = [str(flag) for flag in flags]
        self.admin_key = admin_key
        self.tls = ssl.create_default_context(cafile=ca_file) if ca_file else None
        self.database = database
        self.port = free_port()
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process:
            self.stop()

    @property
    def output(self):
        """What the latest start has printed."""
        return self.log.read_text()

    def start(self):
        environment = dict(os.environ)
        if self.admin_key:
            environment["LIFTBOARD_ADMIN_KEY"] = self.admin_key
        if Server.new_database and not self.database and "--database" not in self.flags:
            self.database = Server.new_database(self)
        if self.database:
            environment["LIFTBOARD_DATABASE"] = self.database
        command = [self.binary, "serve", "--port", str(self.port), "--data", str(self.data)]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                self.prefix + command + self.flags, env=environment, stdout=log, stderr=log
            )
        self.url = wait_until(self._announced_url, "the server to listen")
        self.host, self.port = urlsplit(self.url).hostname, urlsplit(self.url).port
        return self

    def _announced_url(self):
        assert self.process.poll() is None, f"the server exited:\n{self.output}"
        found = re.search(r"listening on (\S+)\n", self.output)
        return found and found[1]

    def kill(self):
        """`kill -9`."""
        self._end(signal.SIGKILL, expected_status=-signal.SIGKILL)

    def stop(self):
        """Shuts down in good order, and fails if the server had crashed."""
        self._end(signal.SIGTERM, expected_status=0)

    def _end(self, sent, expected_status):
        process, self.process = self.process, None
        process.send_signal(sent)
        try:
            assert process.wait(PATIENCE) == expected_status, self.output
        finally:
            process.kill()

    @property
    def places(self):
        """The flags that tell a command where this server keeps things."""
        return ["--data", self.data, *(["--database", self.database] if self.database else [])]

    def query(self, sql):
        """Asks its database. The rows are a line each, with `|` between the values."""
        if self.database:
            return postgres.query(self.database, sql)
        with closing(sqlite3.connect(self.data / "liftboard.sqlite")) as database, database:
            return "\n".join("|".join(map(str, row)) for row in database.execute(sql))

    def places_with(self, text):
        """The files of its data folder that have the text, and the tables in PostgreSQL."""
        files = [path for path in self.data.rglob("*") if path.is_file()]
        found = [path.name for path in files if text.encode() in path.read_bytes()]
        return found + (postgres.tables_with(self.database, text) if self.database else [])

    def connection(self):
        if self.tls:
            return http.client.HTTPSConnection(
                self.host, self.port, timeout=PATIENCE, context=self.tls
            )
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def request(self, method, path, body=None, key=None, headers=None):
        """One request on a new connection. A dict is sent as JSON."""
        headers = dict(headers or {})
        if key:
            headers["Authorization"] = f"Bearer {key}"
        if isinstance(body, dict):
            body = json.dumps(body).encode()
        connection = self.connection()
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def new_board(self, title="Launch", **lists):
        """`new_board(todo=["a", "b"], done=[])`: each list and card has its id as its title."""
        reply = self.request("POST", "/api/boards", {"title": title}, self.admin_key)
        assert reply.status == 201, reply.body
        board = Board(self, reply.json["id"], reply.json["keys"])
        for name, cards in lists.items():
            board.add("board", name, kind="list")
            board.add(name, *cards)
        return board
