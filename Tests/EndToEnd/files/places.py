"""The places that `--files` can name. Each can be listed, and taken away for a while."""

import http.client
import os
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.ports import free_port
from harness.waiting import PATIENCE, wait_until

ACCESS_KEY, SECRET_KEY = "the-access-key-of-the-tests", "the/secret+key:of-the-tests"


def use_endpoint(monkeypatch, url):
    """Makes every command of this test use this store, whatever the developer's shell has set."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("AWS_ENDPOINT_URL", url)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", ACCESS_KEY)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET_KEY)


class Folder:
    def __init__(self, folder):
        self.path = folder / "volume"
        self.address = str(self.path)

    def names(self):
        return sorted(path.name for path in self.path.rglob("*") if path.is_file())

    @contextmanager
    def down(self):
        """As a volume that is not mounted."""
        away = self.path.rename(self.path.with_name("away"))
        self.path.mkdir()
        yield
        self.path.rmdir()
        away.rename(self.path)


class Minio:
    """A real S3 server, which checks signatures and hashes."""

    address = "s3://boards/team/files"

    def __init__(self, folder):
        self.folder = folder / "minio"
        (self.folder / "drive/boards").mkdir(parents=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        settings = {f"MINIO_{name}": "off" for name in ["UPDATE", "CALLHOME_ENABLE", "BROWSER"]}
        settings |= {"MINIO_ROOT_USER": ACCESS_KEY, "MINIO_ROOT_PASSWORD": SECRET_KEY}
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                ["minio", "server", "--address", f"127.0.0.1:{self.port}", self.folder / "drive"],
                env={"PATH": os.environ["PATH"], "HOME": str(self.folder), **settings},
                stdout=log,
                stderr=log,
            )
        wait_until(self._is_ready, "MinIO")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def _is_ready(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with suppress(OSError):
            connection.request("GET", "/minio/health/cluster")
            return connection.getresponse().status == 200

    def names(self):
        objects = (self.folder / "drive/boards/team/files").glob("*/xl.meta")
        return sorted(path.parent.name for path in objects)

    @contextmanager
    def down(self):
        self.__exit__()
        yield
        self.__enter__()


class MockS3(ThreadingHTTPServer):
    """Enough of S3 to fail in chosen ways. It checks no signature."""

    address = "s3://boards"
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.objects = {}
        self.requests = []
        """The method and the headers of each."""
        self.failures = []
        """What the next requests get: an error's status and code, or a length to be cut off at."""
        self.is_down = False
        self.gates = {}
        self.held = []
        self.waiting = set()
        """The requests that have been held, and are not answered yet."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client may hang up at any point."""

    def names(self):
        return sorted(self.objects)

    @contextmanager
    def down(self):
        self.is_down = True
        yield
        self.is_down = False

    @contextmanager
    def holding(self, method, most=None):
        """Requests with this method, or the first `most`, take effect only once this ends."""
        self.held = []
        self.gates[method] = threading.Event(), most
        try:
            yield self.held
        finally:
            self.gates.pop(method)[0].set()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def serve(self):
        try:
            self.carry_out()
        finally:
            self.server.waiting.discard(self)

    def carry_out(self):
        store, name = self.server, self.path.removeprefix("/boards/")
        size = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(size)
        store.requests.append((self.command, self.headers))
        gate, most = store.gates.get(self.command, (None, 0))
        if gate and len(store.held) != most:
            store.waiting.add(self)
            store.held.append(name)
            gate.wait()
        failure = store.failures.pop(0) if store.failures else None
        if store.is_down or len(body) < size:
            self.refuse(503, "ServiceUnavailable")
        elif isinstance(failure, tuple):
            self.refuse(*failure)
        elif self.command == "PUT":
            store.objects[name] = body
            self.answer(200)
        elif self.command == "DELETE":
            store.objects.pop(name, None)
            self.answer(204)
        elif name not in store.objects:
            self.refuse(404, "NoSuchKey")
        elif asked := self.headers["Range"]:
            first, last = asked.removeprefix("bytes=").split("-")
            part = store.objects[name][int(first) : int(last) + 1 if last else None]
            self.answer(206, part, cut_at=failure)
        else:
            self.answer(200, store.objects[name], cut_at=failure)

    do_GET = do_PUT = do_DELETE = serve

    def refuse(self, status, code):
        # As Amazon's do, it quotes the request.
        quote = f"<Message>{self.headers}</Message>"
        self.answer(status, f"<Error><Code>{code}</Code>{quote}</Error>".encode())

    def answer(self, status, body=b"", cut_at=None):
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[:cut_at])
        self.close_connection = cut_at is not None
