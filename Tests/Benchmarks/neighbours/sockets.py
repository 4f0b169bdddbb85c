"""Clients that do as little as they can: they keep no replica, and parse only what they wait for."""

import itertools
import json
import socket
import time
import uuid
from contextlib import suppress

from websockets.sync.client import connect

# An older build may stall for many seconds, which is to be measured and not to fail.
TIMEOUT = 300


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def hello(key):
    return {"type": "hello", "protocol": 1, "key": key, "client": uuid.uuid4().hex, "name": "Ana"}


def open_socket(url):
    unlimited = {"max_size": None, "max_queue": None, "ping_interval": None}
    return connect(
        url, open_timeout=TIMEOUT, compression=None, proxy=None, legacy=True, **unlimited
    )


class Client:
    """An editor that has joined a board."""

    def __init__(self, url, key):
        self.socket = open_socket(url)
        self.ids = (f"o{number}" for number in itertools.count())
        self.send(hello(key))
        self.wait_for('"type":"presence"')

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, message):
        self.socket.send(compact(message))

    def submit(self, op):
        id = next(self.ids)
        self.send({"type": "op", "id": id, **op})
        return id

    def wait_for(self, text):
        """The next message that has this text near its start."""
        while text not in (message := self.socket.recv(TIMEOUT))[:100]:
            assert '"type":"error"' not in message[:100], message
        return message

    def result(self, id):
        return json.loads(self.wait_for(f'"id":"{id}"'))

    def do(self, op):
        """Sends an op that must land whole, and returns its id."""
        result = self.result(self.submit(op))
        assert result["status"] == "done", result["refusals"][:1]
        return result["id"]

    def hover(self, into, **rest):
        """Aims the drag, and waits for its proposal."""
        self.send({"type": "hover", "to": {"in": into}, **rest})
        while f'"in":"{into}"' not in self.wait_for('"type":"presence"'):
            pass


class SlowReaders:
    """Connections that take their answers at about 80 KB a second."""

    def __init__(self, board):
        self.board = board
        self.sockets = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self.sockets:
            each.close()

    def get(self, path, *headers):
        server = self.board.server
        connection = socket.socket()
        self.sockets.append(connection)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
        connection.settimeout(TIMEOUT)
        connection.connect((server.host, server.port))
        lines = [f"GET {self.board.path}{path} HTTP/1.1", f"Host: {server.host}:{server.port}"]
        connection.sendall("\r\n".join([*lines, *headers, "", ""]).encode())
        return connection

    def export(self):
        self.get("/export", f"Authorization: Bearer {self.board.keys['viewer']}").setblocking(False)

    def join(self):
        connection = self.get(
            "/socket",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        )
        head = connection.recv(4096)
        assert head.startswith(b"HTTP/1.1 101"), head
        # One text frame with a mask of zeros (RFC 6455 §5.2), padded to need a 16-bit length.
        payload = compact(hello(self.board.keys["viewer"])).encode().ljust(126)
        connection.sendall(b"\x81\xfe" + len(payload).to_bytes(2, "big") + bytes(4) + payload)
        connection.setblocking(False)

    def read(self, seconds):
        for _ in range(round(seconds * 20)):
            time.sleep(0.05)
            for each in self.sockets:
                with suppress(BlockingIOError, ConnectionError):
                    each.recv(4096)
