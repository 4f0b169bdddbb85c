import contextlib
import os
import signal
import subprocess

from harness.board import Board
from harness.metrics import metrics
from harness.ports import free_port
from harness.postgres import program
from harness.server import ROOT, Server
from harness.waiting import wait_until


class Cluster(contextlib.ExitStack):
    """Servers that share only a database, a folder of files and the admin key."""

    def __init__(self, folder, database):
        super().__init__()
        self.folder = folder
        self.database = database
        self.servers = []

    def add(self, *flags, url=None, **options):
        """Starts a server, and waits until all that are running know of each other."""
        home = self.folder / f"server-{len(self.servers)}"
        home.mkdir()
        shared = "--files", self.folder / "files"
        server = Server(home, *shared, *flags, database=url or self.database.pooled_url, **options)
        self.servers.append(self.enter_context(server))
        self.wait_until_whole()
        return server

    def wait_until_whole(self):
        running = [server for server in self.servers if server.process]
        whole = {"liftboard_serving": 1, "liftboard_other_servers": len(running) - 1}
        for server in running:
            wait_until(lambda s=server: whole.items() <= metrics(s).items(), "the servers to meet")

    def lease(self, name):
        """The address of the server that has it, and its epoch. None if nobody has."""
        rows = self.database.query(
            f"SELECT address, epoch FROM leases JOIN servers ON id = server WHERE name = '{name}'"
        )
        return (rows.split("|")[0], int(rows.split("|")[1])) if rows else None

    def owner(self, name):
        address = wait_until(lambda: self.lease(name), "an owner")[0]
        return next(server for server in self.servers if server.url == address)


def through(server, board):
    """The same board, reached by way of another server."""
    return Board(server, board.id, board.keys)


@contextlib.contextmanager
def frozen(server):
    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


class LoadBalancer(Server):
    """HAProxy with the file in `deploy/`. Tests use it as they would a server."""

    def __init__(self, folder, ports):
        super().__init__(folder)
        self.host, self.port = "127.0.0.1", free_port()
        self.url = f"http://{self.host}:{self.port}"
        self.log = folder / "haproxy.log"
        self.settings = folder / "haproxy.cfg"
        first, second, *more = [f"127.0.0.1:{port}" for port in ports]
        lines = [f"  server more{number} {address}\n" for number, address in enumerate(more)]
        self.settings.write_text((ROOT / "deploy/cluster/haproxy.cfg").read_text() + "".join(lines))
        self.variables = {"LIFTBOARD_BIND": f"{self.host}:{self.port}"}
        self.variables |= {"LIFTBOARD_SERVER_A": first, "LIFTBOARD_SERVER_B": second}

    def start(self):
        with self.log.open("w") as log:
            command = [program("haproxy"), "-db", "-n", "4000", "-f", self.settings]
            self.process = subprocess.Popen(command, env=os.environ | self.variables, stderr=log)
        wait_until(self._is_healthy, "HAProxy to listen")
        return self

    def stop(self):
        self.kill()

    def _is_healthy(self):
        assert self.process.poll() is None, self.output
        with contextlib.suppress(ConnectionError):
            return self.request("GET", "/healthz").status == 200
