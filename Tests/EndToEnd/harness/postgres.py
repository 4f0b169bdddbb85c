"""A private PostgreSQL on loopback, with TLS, and pgbouncer in transaction mode in front of it.

`python -m harness.postgres COMMAND...` runs a command with LIFTBOARD_TEST_POSTGRES set to the URL
of one."""

import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.certificates import make_certificate
from harness.ports import free_port
from harness.waiting import PATIENCE, wait_until

USER = "liftboard"
PASSWORD = "the-password-of-the-database"

# Neither program runs as root.
OWNER = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def program(name):
    """Debian keeps these off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda f: float(f.parent.name))
    search = os.pathsep.join([*map(str, folders[-1:]), os.environ["PATH"], "/usr/sbin"])
    found = shutil.which(name, path=search)
    assert found, f"{name} is not installed"
    return found


def query(url, sql):
    """The rows, a line each, with `|` between the values."""
    command = [program("psql"), "-XqAt", "-v", "ON_ERROR_STOP=1", "-d", url, "-c", sql]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.rstrip("\n")


def tables_with(url, text):
    """It looks in every column, and bytes show as hexadecimal."""
    rows = f"SELECT 1 FROM %I AS t WHERE t::text ~ ''{text}|{text.encode().hex()}'' LIMIT 1"
    return query(
        url,
        f"""SELECT tablename FROM pg_tables WHERE CASE WHEN schemaname = 'public'
        THEN query_to_xml(format('{rows}', tablename), FALSE, TRUE, '')::text != '' END""",
    ).split()


@dataclass
class Database:
    postgres: "Postgres"
    name: str

    def url_at(self, port):
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{port}/{self.name}"

    @property
    def url(self):
        return f"{self.url_at(self.postgres.port)}?sslmode=disable"

    @property
    def tls_url(self):
        certificate = self.postgres.certificate
        return f"{self.url_at(self.postgres.port)}?sslmode=verify-full&sslrootcert={certificate}"

    @property
    def pooled_url(self):
        return f"{self.url_at(self.postgres.pooler_port())}?sslmode=disable"

    def query(self, sql):
        return query(self.url, sql)

    @contextlib.contextmanager
    def locking(self, tables):
        """Nobody else can read or write these tables meanwhile."""
        command = [program("psql"), "-XqAt", "-v", "ON_ERROR_STOP=1", "-d", self.url]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, **pipes) as psql:
            print(f"BEGIN; LOCK {tables}; SELECT 'locked';", file=psql.stdin, flush=True)
            assert psql.stdout.readline() == "locked\n"
            yield


class Postgres:
    """It keeps its port and its data across restarts. It waits for the disk only if `is_durable`,
    since no test cuts the power. The servers' role is no superuser."""

    def __init__(self, is_durable=False):
        self.is_durable = is_durable
        self.port = free_port()
        self.process = self.pooler = None
        self.numbers = itertools.count()

    def __enter__(self):
        # pytest's folders are closed to other users.
        self.folder = Path(tempfile.mkdtemp(prefix="liftboard-postgres-"))
        self.data = self.folder / "data"
        self.certificate, self.key = make_certificate(self.folder)
        self.key.chmod(0o600)
        (self.folder / "password").write_text(PASSWORD)
        for path in [self.folder, *self.folder.iterdir()] if OWNER else []:
            shutil.chown(path, OWNER["user"], OWNER["group"])
        # In this locale, text does not sort by its bytes.
        options = "--encoding UTF8 --locale C --locale-provider icu --icu-locale en --no-sync"
        options += " --username postgres --auth scram-sha-256 --pwfile password"
        assert self._spawn("initdb", *options.split(), self.data).wait() == 0, self.log
        self.start()
        query(self.admin_url, f"CREATE ROLE {USER} LOGIN CREATEDB PASSWORD '{PASSWORD}'")
        return self

    def __exit__(self, *_):
        if self.pooler:
            self.pooler.kill()
            self.pooler.wait()
        if self.process:
            self.kill()
        shutil.rmtree(self.folder)

    @property
    def admin_url(self):
        return f"postgresql://postgres:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def new_database(self):
        name = f"test_{next(self.numbers)}"
        query(self.admin_url, f"CREATE DATABASE {name} OWNER {USER}")
        return Database(self, name)

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "max_connections": 200,
            "fsync": "on" if self.is_durable else "off",
            "ssl": "on",
            "ssl_cert_file": self.certificate,
            "ssl_key_file": self.key,
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self.process = self._spawn("postgres", "-D", self.data, *options)
        self._wait_for(self.process, self.port)

    def stop(self):
        """Ends every session, and shuts down in good order."""
        self._end(signal.SIGINT)

    def kill(self):
        """As a crash does, so the next start recovers from the log."""
        self._end(signal.SIGQUIT)

    def restart(self):
        self.stop()
        self.start()

    @contextlib.contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        pid = self.process.pid
        os.kill(pid, signal.SIGSTOP)
        children = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(pid)]).split()
        try:
            for child in children:
                os.kill(int(child), signal.SIGSTOP)
            yield
        finally:
            for each in [*map(int, children), pid]:
                os.kill(each, signal.SIGCONT)

    def pooler_port(self):
        """Starts pgbouncer, the first time."""
        if not self.pooler:
            self._pooler_port = free_port()
            (self.folder / "users").write_text(f'"{USER}" "{PASSWORD}"\n')
            (self.folder / "pgbouncer.ini").write_text(
                f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
                f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self._pooler_port}\n"
                "unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
                "pool_mode = transaction\nserver_round_robin = 1\nmax_client_conn = 500\n"
                "server_idle_timeout = 5\nserver_login_retry = 1\n"
                "log_connections = 0\nlog_disconnections = 0\n"
            )
            for name in ["users", "pgbouncer.ini"]:
                (self.folder / name).chmod(0o644)
            self.pooler = self._spawn("pgbouncer", "pgbouncer.ini")
            self._wait_for(self.pooler, self._pooler_port)
        return self._pooler_port

    def _spawn(self, name, *arguments):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [program(name), *arguments], cwd=self.folder, stdout=log, stderr=log, **OWNER
            )

    def _wait_for(self, process, port):
        def is_ready():
            assert process.poll() is None, self.log
            command = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
            return subprocess.call([*command, "-U", USER, "-d", "postgres"]) == 0

        wait_until(is_ready, "the database to listen")

    def _end(self, sent):
        process, self.process = self.process, None
        process.send_signal(sent)
        process.wait(PATIENCE)


if __name__ == "__main__":
    with Postgres() as postgres:
        variables = {"LIFTBOARD_TEST_POSTGRES": postgres.new_database().url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | variables))
