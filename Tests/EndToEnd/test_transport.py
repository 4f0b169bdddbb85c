"""HTTP, TLS and compression, with clients that are not ours."""

import gzip
import json
import re
import shutil
import signal
import socket
import ssl

import pytest
from harness import ops
from harness.certificates import make_certificate
from harness.metrics import metrics
from harness.server import Server
from harness.uploads import upload
from harness.waiting import PATIENCE, wait_until


@pytest.fixture
def secure(tmp_path):
    certificate, key = make_certificate(tmp_path)
    with Server(tmp_path, "--tls-cert", certificate, "--tls-key", key, ca_file=certificate) as it:
        yield it


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_python_websockets_speaks_wss_with_compression(secure, version):
    secure.tls.maximum_version = version
    board = secure.new_board(todo=[f"c{n}" for n in range(2000)], done=[])
    ana, ben = board.join("Ana"), board.join("Ben", compression=None)
    assert "permessage-deflate" in ana.socket.response.headers["Sec-WebSocket-Extensions"]
    ana.do(ops.edit("c1", description="é👩‍👩‍👧 " * 10_000))
    ben.do(ops.move("c1", "done"))
    content = bytes(range(256)) * 8000
    assert board.request("GET", f"/files/{upload(board, 'p', content)['id']}").body == content
    ana.catch_up()
    ben.catch_up()


def test_sighup_reloads_the_certificate_unless_the_new_one_is_bad(secure, tmp_path):
    board = secure.new_board(todo=["a"], done=[])
    ana = board.join()
    (tmp_path / "server.pem").write_text("nonsense")
    secure.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "kept the old certificate" in secure.output)
    assert secure.request("GET", "/healthz").status == 200

    certificate, key = make_certificate(tmp_path, "renewed")
    shutil.copy(certificate, tmp_path / "server.pem")
    shutil.copy(key, tmp_path / "server.key")
    secure.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "reloaded the certificate" in secure.output)
    with pytest.raises(ssl.SSLCertVerificationError):
        secure.request("GET", "/healthz")
    secure.tls = ssl.create_default_context(cafile=certificate)
    assert ana.do(ops.move("a", "done"))["status"] == "done"
    assert board.children("done") == ["a"]


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6 loopback")
def test_it_serves_over_ipv6(tmp_path):
    with Server(tmp_path, "--host", "::1") as server:
        assert server.url.startswith("http://[::1]:")
        server.new_board(todo=["a"]).join().catch_up()


def test_one_connection_takes_pipelined_requests_head_and_expect(server):
    create = (
        f"POST /api/boards HTTP/1.1\r\nHost: h\r\nAuthorization: Bearer {server.admin_key}\r\n"
        "Expect: 100-continue\r\nTransfer-Encoding: chunked\r\nConnection: close\r\n\r\n"
    )
    with socket.create_connection((server.host, server.port), PATIENCE) as raw:
        raw.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: h\r\n\r\n" * 2 + create.encode())
        answers = b""
        while b"100 Continue" not in answers:
            answers += raw.recv(4096)
        raw.sendall(b'9\r\n{"title":\r\n4\r\n"A"}\r\n0\r\n\r\n')
        answers += raw.makefile("rb").read()
    assert re.findall(rb"HTTP/1.1 (\d+)", answers) == [b"200", b"200", b"100", b"201"]
    assert b'"ok"' not in answers


def test_a_hello_may_follow_the_upgrade_in_the_same_packet(server, board):
    hello = json.dumps({"type": "hello", "protocol": 1, "key": board.keys["viewer"]}).encode()
    upgrade = (
        f"GET {board.path}/socket HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
    with socket.create_connection((server.host, server.port), PATIENCE) as raw:
        raw.sendall(upgrade.encode() + bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        answer = b""
        while b'"welcome"' not in answer:
            answer += (chunk := raw.recv(4096))
            assert chunk


def test_the_page_is_compressed_and_revalidated(server):
    plain = server.request("GET", "/")
    packed = server.request("GET", "/", headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.body) == plain.body
    assert (
        server.request("GET", "/", headers={"If-None-Match": plain.headers["ETag"]}).status == 304
    )


def test_only_this_version_of_an_asset_may_be_kept_for_ever(server):
    path = re.search(r'"(assets-\w+/[^"]+)"', server.request("GET", "/").body.decode())[1]
    assert "immutable" in server.request("GET", f"/{path}").headers["Cache-Control"]
    older = server.request("GET", "/" + re.sub(r"assets-\w+", "assets-older", path))
    assert (older.status, older.headers["Cache-Control"]) == (200, "no-cache")


def test_a_client_that_stops_reading_skips_presence_but_no_event(own_server):
    board = own_server.new_board(todo=["a", "b"], done=[])
    ana, slow = board.join("Ana"), board.join("Slow", compression=None, max_queue=1)
    ana.send(type="lift", items=["a"])
    edits = 0
    while not metrics(own_server)["liftboard_clients_behind"]:
        ana.do(ops.edit("b", description=str(edits := edits + 1).ljust(250_000)))
    for _ in range(8):
        ana.do(ops.edit("b", description=str(edits := edits + 1).ljust(250_000)))
    for x in range(50):
        ana.send(type="hover", to=None, at=["a", x, 0])
        ana.until(lambda x=x: ana.presence["pointers"].get(ana.id) == ["a", x, 0])

    slow.catch_up()
    slow.until(lambda: slow.presence == ana.presence)
    assert len([message for message in slow.log if "pointers" in message]) < 25


def test_a_client_that_is_too_far_behind_is_told_to_come_back(own_server):
    board = own_server.new_board(todo=["a"])
    slow = board.join("Slow", compression=None, max_queue=1)
    edits = 0
    while metrics(own_server)["liftboard_clients"]:
        board.do(ops.edit("a", description=str(edits := edits + 1).ljust(250_000)))
        assert edits < 400
    assert slow.close_code() == 1013
    slow.connect().catch_up()
