import re
import socket
import threading
from contextlib import suppress

from browser.chromium import INSECURE_HOST

PREFIX = b"/team/boards"
PIECE = 8192


class Proxy:
    """A reverse proxy that serves the server under a sub-path, and misbehaves on request."""

    def __init__(self, server):
        self.upstream = (server.host, server.port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{INSECURE_HOST}:{self.listener.getsockname()[1]}{PREFIX.decode()}"
        self.is_down = False
        self.blocks_websockets = False
        self.upload_allowance = None
        """How many bytes of each upload get through until `uploads_may_finish` is set."""
        self.uploads_may_finish = threading.Event()
        self.slow_route = None
        """Answers to requests that match this pattern arrive a piece at a time, on `let_through`."""
        self.requests = []
        """The method and the path of each request, without the prefix."""
        self._pieces = threading.Semaphore(0)
        self._sockets = []
        self._muted = set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.go_down()
        self.uploads_may_finish.set()
        self.speed_up()
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def link(self, board, role="editor"):
        return f"{self.url}/b/{board.id}#{board.keys[role]}"

    def go_down(self):
        self.is_down = True
        for open_socket in list(self._sockets):
            hang_up(open_socket)

    def lose_answers(self):
        """Connections that are open now stay open, and bring nothing more from the server."""
        self._muted.update(self._sockets)

    def let_through(self):
        self._pieces.release()

    def speed_up(self):
        self.slow_route = None
        self._pieces.release(100)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with client, suppress(OSError):
            self._sockets.append(client)
            request = b""
            while b"\r\n\r\n" not in request:
                if not (more := client.recv(4096)):
                    return
                request += more
            is_upgrade = b"Upgrade: websocket" in request
            if self.is_down or not request.split(b" ")[1].startswith(PREFIX + b"/"):
                return
            if is_upgrade and self.blocks_websockets:
                return client.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
            # One request to a connection, so that only its first line needs rewriting.
            request = re.sub(b"keep-alive", b"close", request.replace(PREFIX, b"", 1), count=1)
            line = request.split(b" HTTP/")[0].decode()
            self.requests.append(line)
            with socket.create_connection(self.upstream) as server:
                self._sockets.append(server)
                answering = [server, client, line]
                threading.Thread(target=self._answer, args=answering, daemon=True).start()
                self._ask(client, server, request)

    def _ask(self, client, server, data):
        allowance = self.upload_allowance if data.startswith(b"PUT") else None
        sent = 0
        try:
            while data:
                server.sendall(data)
                sent += len(data)
                if allowance is not None and sent >= allowance:
                    self.uploads_may_finish.wait()
                data = client.recv(16384)
        finally:
            hang_up(server)

    def _answer(self, server, client, line):
        def is_slow():
            return (pattern := self.slow_route) and re.search(pattern, line)

        with suppress(OSError):
            while data := server.recv(PIECE if is_slow() else 65536):
                if is_slow():
                    self._pieces.acquire()
                if server not in self._muted:
                    client.sendall(data)
        hang_up(client)


def hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
