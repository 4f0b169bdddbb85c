import contextlib
import random
import socket

PORTS = range(15_000, 32_000)
"""Below those that Linux hands out by itself, so no other socket takes one while its server is
down."""

_claims = []
"""Named sockets by which the tests' processes keep off each other's latest ports."""


def free_port():
    while len(_claims) > 50:
        _claims.pop(0).close()
    while True:
        port, claim = random.SystemRandom().choice(PORTS), socket.socket(socket.AF_UNIX)
        with contextlib.suppress(OSError):
            claim.bind(f"\0liftboard-tests-{port}")
            socket.create_server(("127.0.0.1", port)).close()
            _claims.append(claim)
            return port
        claim.close()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
