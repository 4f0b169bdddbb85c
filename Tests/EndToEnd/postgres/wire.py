"""A line to PostgreSQL that fails at a chosen moment."""

import contextlib
import re
import socket
import threading

TIME_LIMIT = re.compile(rb"(\x00\x00\x00\x04)[348]000")
"""A writer's limits in milliseconds, each as a parameter behind its length."""


class Wire:
    """It passes everything on, until `fault` is set. That happens to the next round trip that
    commits an event, once:

    - `answer lost`: the database gets all of it, and the server is hung up on.
    - `late`: the server is hung up on, and the database gets it at `deliver()`.
    - `stalled`: the database gets the statements before `COMMIT`, and then nothing.
    """

    def __init__(self, database):
        self.database = database
        self.fault = None
        self.is_patient = False
        """Whether it lengthens the server's time limits, so that a held commit outlasts a stall."""
        self.struck = threading.Event()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.sockets = [self.listener]
        self.url = f"{database.url_at(self.listener.getsockname()[1])}?sslmode=disable"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in self.sockets:
            hang_up(each)
            each.close()

    def deliver(self):
        upstream, data = self.held
        upstream.sendall(data)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                server, _ = self.listener.accept()
                upstream = socket.create_connection(("127.0.0.1", self.database.postgres.port))
                self.sockets += [server, upstream]
                for pump in self._to_database, self._to_server:
                    threading.Thread(target=pump, args=(server, upstream), daemon=True).start()

    def _to_server(self, server, upstream):
        with contextlib.suppress(OSError):
            while data := upstream.recv(1 << 16):
                server.sendall(data)
        hang_up(server)

    def _to_database(self, server, upstream):
        with contextlib.suppress(OSError):
            while data := server.recv(1 << 16):
                if self.is_patient:
                    data = TIME_LIMIT.sub(rb"\g<1>30 s", data)
                if self.fault and b"INSERT INTO events" in data and b"COMMIT\0" in data:
                    return self._strike(server, upstream, data)
                upstream.sendall(data)
        hang_up(upstream)

    def _strike(self, server, upstream, data):
        fault, self.fault = self.fault, None
        self.held = upstream, data
        if fault == "stalled":
            # A `Parse` message has its letter, its length and an empty name before its statement.
            upstream.sendall(data[: data.index(b"COMMIT\0") - 6])
        else:
            hang_up(server)
        if fault == "answer lost":
            self.deliver()
        self.struck.set()


def hang_up(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
