"""`deploy/nginx.conf` inside a site that has settings of its own."""

import http.client
import re
import shutil
import socket
import subprocess
from contextlib import closing
from urllib.parse import urljoin

import pytest
from harness.certificates import make_certificate
from harness.ports import free_port
from harness.waiting import PATIENCE
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from deployment.proxies import NGINX, nginx, running

pytestmark = pytest.mark.deployment

COMMON_SETTINGS = r"""
    location ~* \.(js|css|svg|png)$ { return 410; }
    expires 30d;
    proxy_intercept_errors on;
    error_page 401 403 404 /sorry.html;
    location = /sorry.html { return 200 Sorry; }
"""


@pytest.fixture
def port(server, tmp_path):
    """The server has no --base-url, so it knows its address only from what nginx passes on."""
    port = free_port()
    site = f"listen 127.0.0.1:{port}; {COMMON_SETTINGS}"
    with running(nginx, tmp_path, port, server.port, site=site):
        yield port


def get(port, path):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers["Cache-Control"], response.read()


def test_the_sites_patterns_do_not_take_the_pages_files(port, server):
    assert get(port, "/site.js")[0] == 410
    names = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', get(port, "/boards/")[2].decode())
    assert any(name.endswith(".js") for name in names)
    for name in names:
        path = urljoin("/", name)
        assert get(port, f"/boards{path}")[::2] == (200, server.request("GET", path).body)


def test_the_servers_errors_and_rules_for_caching_come_through(port, server, board):
    for path in "/", board.path:
        assert get(port, f"/boards{path}") == get(server.port, path)


def test_the_origin_is_checked_with_its_port(port, board):
    url = f"ws://127.0.0.1:{port}/boards{board.path}/socket"
    with connect(url, origin=f"http://127.0.0.1:{port}", proxy=None):
        pass
    with pytest.raises(InvalidStatus, match="403"):
        connect(url, origin="http://127.0.0.1", proxy=None)


def test_a_request_needs_no_host_header(port):
    """HTTP/3 has none. Neither has HTTP/1.0, which every nginx speaks."""
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        connection.sendall(b"GET /boards/healthz HTTP/1.0\r\n\r\n")
        assert connection.makefile("rb").readline() == b"HTTP/1.1 200 OK\r\n"


def is_built_with(feature, program):
    return shutil.which(program) and feature in subprocess.getoutput(f"{program} -V")


def test_a_board_is_read_and_changed_over_http_3(server, board, tmp_path):
    if not (is_built_with("http_v3_module", NGINX) and is_built_with("HTTP3", "curl")):
        pytest.skip("this nginx or curl has no HTTP/3, as Debian 13's have")
    certificate, key = make_certificate(tmp_path)
    port = free_port()
    site = f"""listen 127.0.0.1:{port} ssl; listen 127.0.0.1:{port} quic;
        ssl_certificate {certificate}; ssl_certificate_key {key};"""

    def curl(path, *options):
        command = ["curl", "--http3-only", "--fail", "--no-progress-meter", "--noproxy", "*"]
        command += ["--cacert", certificate, "--oauth2-bearer", board.keys["editor"], *options]
        url = f"https://127.0.0.1:{port}/boards{board.path}{path}"
        return subprocess.check_output([*command, url], timeout=PATIENCE)

    with running(nginx, tmp_path, port, server.port, site=site):
        assert curl("") == board.request("GET").body
        op = '{"type":"op","id":"o1","kind":"drop","items":[{"move":"a"}],"to":{"in":"doing"}}'
        curl("/ops", "--json", op)
    assert board.children("doing") == ["a"]
