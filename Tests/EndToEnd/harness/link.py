import contextlib
import socket
import threading


class Link:
    """Passes loopback connections on to `target`, a port. While it is cut, bytes are held back and
    nobody is told, as when a cable is pulled."""

    def __init__(self, target=None):
        self.target = target
        self.listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self.port = self.listener.getsockname()[1]
        self.is_whole = threading.Event()
        self.is_whole.set()
        self.sockets = {self.listener}

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_whole.set()
        self._close(*self.sockets)

    @contextlib.contextmanager
    def cut(self):
        self.is_whole.clear()
        try:
            yield
        finally:
            self.is_whole.set()

    def reset(self):
        """Ends the connections that are open, and loses what they were holding back."""
        self._close(*(self.sockets - {self.listener}))

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(
                    target=self._join, args=self.listener.accept(), daemon=True
                ).start()

    def _join(self, near, _address):
        far = socket.socket()
        self.sockets |= {near, far}
        for end in near, far:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if far.connect_ex(("127.0.0.1", self.target)) == 0:
            back = threading.Thread(target=self._pump, args=(far, near), daemon=True)
            back.start()
            self._pump(near, far)
            back.join()
        self._close(near, far)

    def _pump(self, source, sink):
        with contextlib.suppress(OSError):
            while chunk := source.recv(1 << 16):
                self.is_whole.wait()
                sink.sendall(chunk)
        self.is_whole.wait()
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_WR)

    def _close(self, *sockets):
        for each in sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
            self.sockets.discard(each)
