"""Both proxies pass on streams, ranges and compressed bodies as they are.

The server is a stand-in here, so that a test can hold it in the middle of a body.
"""

import gzip
import http.client
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest
from harness.ports import free_port
from harness.waiting import PATIENCE

from deployment.proxies import PROXIES, running

pytestmark = pytest.mark.deployment

CHUNKED = b"HTTP/1.1 200 OK\r\nContent-Type: text/csv\r\nTransfer-Encoding: chunked\r\n\r\n"


class Exchange:
    """One GET, with both of its ends."""

    def __init__(self, client, server):
        self.client, self.server = client, server
        server.settimeout(PATIENCE)
        with server.makefile("rb") as request:
            request.readline()
            self.headers = http.client.parse_headers(request)

    def answer(self, data):
        self.server.sendall(data)
        return self.client.getresponse()


@pytest.fixture(params=PROXIES)
def get(request, tmp_path):
    start_proxy, path = PROXIES[request.param]

    @contextmanager
    def get(headers):
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as client:
            client.putrequest("GET", f"{path}/api/boards/k3v9q2", skip_accept_encoding=True)
            for name, value in headers.items():
                client.putheader(name, value)
            client.endheaders()
            with listener.accept()[0] as server:
                yield Exchange(client, server)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE)
        port = free_port()
        with running(start_proxy, tmp_path, port, listener.getsockname()[1]):
            yield get


def test_an_export_arrives_while_it_is_being_written(get):
    with get({}) as exchange:
        response = exchange.answer(CHUNKED + b"5\r\nfirst\r\n")
        assert response.read(5) == b"first"
        exchange.server.sendall(b"4\r\nlast\r\n0\r\n\r\n")
        assert response.read() == b"last"


def test_an_export_that_breaks_off_does_not_look_whole(get, request):
    if request.node.callspec.id == "caddy" and "2.6." in subprocess.getoutput("caddy version"):
        reason = "Debian's Caddy 2.6 ends a broken stream as if it were whole"
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    with get({}) as exchange:
        response = exchange.answer(CHUNKED + b"5\r\nfirst\r\n")
        exchange.server.close()
        with pytest.raises(http.client.IncompleteRead):
            response.read()


def test_a_range_is_left_to_the_server(get):
    with get({"Range": "bytes=2-4", "If-Range": '"f"'}) as exchange:
        assert (exchange.headers["Range"], exchange.headers["If-Range"]) == ("bytes=2-4", '"f"')
        response = exchange.answer(
            b"HTTP/1.1 206 Partial Content\r\nContent-Range: bytes 2-4/9\r\n"
            b"Content-Length: 3\r\n\r\ncde"
        )
        assert (response.status, response.headers["Content-Range"]) == (206, "bytes 2-4/9")
        assert response.read() == b"cde"


def test_a_compressed_snapshot_stays_as_it_is(get):
    body = gzip.compress(b"{}")
    with get({"Accept-Encoding": "gzip"}) as exchange:
        assert exchange.headers["Accept-Encoding"] == "gzip"
        head = f"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n"
        response = exchange.answer(head.encode() + body)
        assert (response.headers["Content-Encoding"], response.read()) == ("gzip", body)


def test_the_server_is_not_asked_to_compress_for_a_client_that_did_not_ask(get):
    with get({}) as exchange:
        assert "Accept-Encoding" not in exchange.headers
