import contextlib
import socket
import threading
from urllib.parse import urlsplit

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n"
NO_SERVER = b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n"
HANG_UP = b""


class Gateway:
    """An HTTP proxy on loopback, which also serves as a gateway in front of one server. It passes
    every request on to that server, whichever host the request names."""

    def __init__(self, server):
        self.server = server
        self.heads = []
        """The first request of each connection."""
        self.failures = 0
        """How many more requests get `failure`."""
        self.failure = BAD_GATEWAY
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                threading.Thread(target=self._serve, args=[near], daemon=True).start()

    def _serve(self, near):
        with contextlib.suppress(OSError), near:
            head = b""
            while not head.endswith(b"\r\n\r\n") and (byte := near.recv(1)):
                head += byte
            self.heads.append(head.decode())
            if self.failures:
                self.failures -= 1
                near.sendall(self.failure)
                return
            method, target, rest = head.split(b" ", 2)
            with socket.create_connection((self.server.host, self.server.port)) as far:
                if method == b"CONNECT":
                    near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    path = urlsplit(target)._replace(scheme=b"", netloc=b"").geturl()
                    far.sendall(b" ".join([method, path, rest]))
                threading.Thread(target=self._pump, args=(near, far), daemon=True).start()
                self._pump(far, near)

    def _pump(self, source, sink):
        with contextlib.suppress(OSError):
            while chunk := source.recv(1 << 16):
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)
