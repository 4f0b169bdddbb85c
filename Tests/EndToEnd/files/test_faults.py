"""A place for files that is wrongly named, slow or unreliable."""

import os
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from harness import ops
from harness.certificates import make_certificate
from harness.command import liftboard
from harness.server import Server
from harness.uploads import upload
from harness.waiting import wait_until

from files.places import ACCESS_KEY, SECRET_KEY, MockS3, use_endpoint
from files.test_stories import FILM, delete_for_good, download


@pytest.fixture
def server(request, mock_s3, tmp_path):
    timeout = getattr(request, "param", 30)
    with Server(tmp_path, "--files", mock_s3.address, "--placeholder-timeout", timeout) as running:
        yield running


def with_placeholder_timeout(seconds):
    return pytest.mark.parametrize("server", [seconds], indirect=True)


def refusal(tmp_path, *flags, **environment):
    done = liftboard("serve", "--port", 0, "--data", tmp_path / "data", *flags, **environment)
    assert done.returncode != 0
    assert not (tmp_path / "data/liftboard.sqlite").exists()
    assert not any(secret in done.stderr for secret in [ACCESS_KEY, SECRET_KEY, "hunter2"])
    return done.stderr


def test_a_server_says_why_it_cannot_use_the_place(mock_s3, tmp_path):
    def why(*flags, files=mock_s3.address, **environment):
        return refusal(tmp_path, "--files", files, *flags, **environment)

    (tmp_path / "plain").touch()
    assert "Not a directory" in why(files=tmp_path / "plain")
    for wrong in ["s3://", "s3://a/../b", "s3://key:hunter2@boards", "gs://boards"]:
        assert "s3://BUCKET/PREFIX" in why(files=wrong)
    assert "AWS_SECRET_ACCESS_KEY" in why(AWS_SECRET_ACCESS_KEY="")
    assert "AWS_SESSION_TOKEN" in why(AWS_SESSION_TOKEN="hunter2\r\nHost: other")
    assert "AWS_ENDPOINT_URL" in why(AWS_ENDPOINT_URL=mock_s3.url.replace("//", "//a:hunter2@"))
    assert "5120" in why("--file-limit", 6000)
    assert mock_s3.requests == []

    mock_s3.failures = [None, None, (403, "AccessDenied")]
    assert "s3:DeleteObject" in why(AWS_SESSION_TOKEN="hunter2", AWS_REGION="eu-west-1")
    assert [method for method, _ in mock_s3.requests] == ["PUT", "GET", "DELETE"]
    headers = mock_s3.requests[0][1]
    assert headers["x-amz-security-token"] == "hunter2"
    assert "/eu-west-1/s3/aws4_request" in headers["Authorization"]
    assert "x-amz-security-token" in headers["Authorization"]

    with mock_s3.down():
        assert "answered 503" in why(AWS_ENDPOINT_URL="none", AWS_ENDPOINT_URL_S3=mock_s3.url)


@pytest.mark.deployment
def test_a_real_store_refuses_wrong_keys_and_buckets(minio, tmp_path):
    files = "--files", minio.address
    assert "Check AWS_SECRET" in refusal(tmp_path, *files, AWS_SECRET_ACCESS_KEY="hunter2")
    assert "Check AWS_ACCESS" in refusal(tmp_path, *files, AWS_ACCESS_KEY_ID="hunter2")
    assert "Make the bucket" in refusal(tmp_path, "--files", "s3://other")
    with minio.down():
        assert "connect" in refusal(tmp_path, *files)


def test_a_store_with_a_private_certificate_must_be_trusted(tmp_path, monkeypatch):
    certificate, key = make_certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    store = MockS3()
    store.socket = context.wrap_socket(store.socket, server_side=True)
    use_endpoint(monkeypatch, store.url.replace("http", "https"))
    with store:
        assert "--ca-file" in refusal(tmp_path, "--files", store.address)
        with Server(tmp_path, "--files", store.address, "--ca-file", certificate) as server:
            board = server.new_board(todo=[])
            assert download(board, upload(board, "film", FILM)).body == FILM


def test_requests_are_repeated_and_a_broken_download_goes_on(board, mock_s3):
    mock_s3.failures = [(503, "SlowDown"), (500, "InternalError")]
    film = upload(board, "film", FILM)
    mock_s3.requests.clear()
    assert download(board, film).body == FILM
    assert len(mock_s3.requests) == 1

    mock_s3.requests.clear()
    mock_s3.failures = [200_000, (503, "SlowDown"), 100_000]
    assert download(board, film).body == FILM
    ranges = [headers["Range"] for _, headers in mock_s3.requests]
    assert ranges == [None, "bytes=200000-", "bytes=200000-", "bytes=300000-"]

    mock_s3.requests.clear()
    assert FILM in board.request("GET", "/export?format=archive").body
    assert len(mock_s3.requests) == 2


def test_a_store_that_hangs_holds_up_nothing_else(server, board, mock_s3):
    file = upload(board, "p", b"the bytes")
    # More than there are threads for blocking work.
    with ThreadPoolExecutor(100) as people:
        with mock_s3.holding("GET") as held:
            downloads = [people.submit(download, board, file) for _ in range(100)]
            wait_until(lambda: len(held) >= 100, "every download to wait at once")
            other = server.new_board(todo=["a"])
            upload(other, "q", b"other bytes")
            assert other.request("GET", "/export?format=csv").status == 200
        assert {each.result().body for each in downloads} == {b"the bytes"}


@with_placeholder_timeout(6)
def test_a_placeholder_waits_for_a_slow_store(board, mock_s3):
    with ThreadPoolExecutor() as person:
        with mock_s3.holding("PUT") as held:
            uploading = person.submit(upload, board, "slow", b"the bytes")
            wait_until(lambda: held, "the upload to reach the store")
            board.do(ops.drop([ops.promise("silent", 1)], "todo"))
            wait_until(lambda: "silent" not in board.children("todo"), "a later one to expire")
        assert download(board, uploading.result()).body == b"the bytes"


@with_placeholder_timeout(2)
def test_an_upload_is_not_lost_to_the_slow_removal_of_the_same_bytes(server, board, mock_s3):
    # Her placeholders last while she is connected.
    ana = board.join()
    upload(board, "first", b"the bytes", by=ana)
    with ThreadPoolExecutor() as person:
        with mock_s3.holding("DELETE") as held:
            delete_for_good(board, "first")
            wait_until(lambda: held, "the removal to reach the store")
            again = person.submit(upload, board, "again", b"the bytes", by=ana)
            board.do(ops.drop([ops.promise("clock", 1)], "todo"))
            wait_until(lambda: "clock" not in board.children("todo"), "the upload to have waited")
        assert download(board, again.result()).body == b"the bytes"


def test_a_start_leaves_a_named_folder_alone_but_for_abandoned_uploads(folder, tmp_path):
    (folder.path / "incoming").mkdir(parents=True)
    old = time.time() - 7200
    for name in ["notes.txt", "incoming/notes.txt", "incoming/dead.upload"]:
        (folder.path / name).touch()
        os.utime(folder.path / name, (old, old))
    (folder.path / "incoming/live.upload").touch()
    with Server(tmp_path, "--files", folder.address):
        assert folder.names() == ["live.upload", "notes.txt", "notes.txt"]


def test_a_large_file_takes_little_memory(place, tmp_path):
    """`LIFTBOARD_FILE_MB=1000 pytest -s` prints the figure for a larger one."""
    megabytes, chunk = int(os.environ.get("LIFTBOARD_FILE_MB", "96")), (FILM * 2)[: 1 << 20]
    with Server(tmp_path, "--files", place.address, "--file-limit", megabytes) as server:

        def peak():
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            return int(status.split("VmHWM:")[1].split()[0]) / 1024

        board = server.new_board(todo=[])
        download(board, upload(board, "small", FILM))
        before = peak()
        board.do(ops.drop([ops.promise("large", megabytes << 20)], "todo"))
        assert board.request("PUT", "/placeholders/large", [chunk] * megabytes).status == 200
        connection = server.connection()
        key = {"Authorization": f"Bearer {board.keys['viewer']}"}
        connection.request("GET", f"{board.path}/files/large", headers=key)
        response = connection.getresponse()
        assert all(response.read(len(chunk)) == chunk for _ in range(megabytes))
        growth = peak() - before
        print(f"{megabytes} MB up and down: the peak grew by {growth:.1f} MB from {before:.1f}")
        assert growth < 32
