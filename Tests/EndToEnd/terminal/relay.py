import contextlib
import socket
import threading
import time

SLOW = 400_000 // 8
"""Bytes a second on a line of 400 kbit/s."""


class Relay:
    """Passes loopback connections on to a server, at `rate` bytes a second each way if given."""

    def __init__(self, server, rate=None):
        self.server = server
        self.rate = rate
        self.received = 0
        """How many bytes clients have been sent."""
        self.stall_after = None
        """Once clients have been sent this many bytes, they get nothing more."""
        self.sockets = []
        self.listener = self._socket()
        self.listener.bind(("127.0.0.1", 0))
        self.listener.listen()
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in self.sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def link(self, board, role="editor"):
        return board.link(role).replace(self.server.url, self.url)

    def _socket(self):
        """Loopback's large buffers would hide the line's speed from the sender."""
        made = socket.socket()
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        made.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        self.sockets.append(made)
        return made

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                self.sockets.append(near)
                far = self._socket()
                far.connect((self.server.host, self.server.port))
                for ends in (near, far, False), (far, near, True):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, is_to_client):
        with contextlib.suppress(OSError):
            while chunk := source.recv(2048):
                if is_to_client:
                    if self.stall_after is not None and self.received >= self.stall_after:
                        return
                    self.received += len(chunk)
                sink.sendall(chunk)
                if self.rate:
                    time.sleep(len(chunk) / self.rate)
            sink.shutdown(socket.SHUT_WR)
