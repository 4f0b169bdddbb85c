"""Three servers, each with its own link to the database and to the others, behind HAProxy."""

import contextlib
import json
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.cluster import Cluster, LoadBalancer, through
from harness.link import Link
from harness.metrics import metrics
from harness.postgres import Postgres
from harness.server import BINARY, Server
from harness.waiting import PATIENCE, wait_until

USERS = 6


@dataclass
class Node:
    server: Server
    to_database: Link
    from_servers: Link

    @property
    def address(self):
        return f"http://127.0.0.1:{self.from_servers.port}"


class Deployment(contextlib.ExitStack):
    def __enter__(self):
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.postgres = self.enter_context(Postgres(is_durable=True))
        self.cluster = self.enter_context(Cluster(folder, self.postgres.new_database()))
        self.nodes = [self._add_node(is_pooled=number == 0) for number in range(3)]
        ports = [node.server.port for node in self.nodes]
        self.haproxy = self.enter_context(LoadBalancer(folder, ports))
        return self

    def _add_node(self, is_pooled):
        port = self.postgres.pooler_port() if is_pooled else self.postgres.port
        to_database, from_servers = self.enter_context(Link(port)), self.enter_context(Link())
        server = self.cluster.add(
            "--advertise",
            f"http://127.0.0.1:{from_servers.port}",
            url=f"{self.cluster.database.url_at(to_database.port)}?sslmode=disable",
        )
        from_servers.target = server.port
        return Node(server, to_database, from_servers)

    def new_boards(self):
        """One on each server."""
        return [through(self.haproxy, node.server.new_board(probe=["p"])) for node in self.nodes]

    def owner(self, board):
        address = wait_until(lambda: self.cluster.lease(board.id), "an owner")[0]
        return next(node for node in self.nodes if node.address == address)

    def clients(self):
        return sum(metrics(node.server)["liftboard_clients"] for node in self.nodes)

    @contextlib.contextmanager
    def load(self, boards, totals):
        """Simulated users work on the boards meanwhile. It fails if their check does."""
        before = self.clients()
        flags = "--json", "--users", str(USERS), "--seconds", "3600"
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        runs = [
            subprocess.Popen([BINARY, "load", each.link(), *flags], **streams) for each in boards
        ]
        try:
            wait_until(lambda: self.clients() >= before + USERS * len(boards), "the users to join")
            yield
            for run in runs:
                run.send_signal(signal.SIGINT)
            for run in runs:
                report = json.loads(run.communicate(timeout=PATIENCE * 3)[0])
                assert report["converged"], report["problems"]
                totals.update({name: report["totals"][name] for name in ("ops", "reconnects")})
        finally:
            for run in runs:
                run.kill()
