"""What `liftboard serve` says as it starts, or cannot."""

import json
import re
import sqlite3
import stat
import subprocess

import pytest
from harness.board import Board
from harness.certificates import make_certificate
from harness.command import liftboard
from harness.server import BINARY, Server
from harness.uploads import upload


def refusal(*flags, **environment):
    done = liftboard("serve", *flags, **environment)
    assert done.returncode != 0
    [line] = (done.stdout + done.stderr).splitlines()
    return line


def test_the_first_start_prints_a_welcome_board_and_the_link_for_making_boards(tmp_path):
    with Server(tmp_path, admin_key=None) as server:
        id, key = re.search(rf"{server.url}/b/(\w+)#(\w+)", server.output).groups()
        server.admin_key = re.search(rf"{server.url}/#(\w+)", server.output)[1]
        items = Board(server, id, {"editor": key}).snapshot()["items"].values()
        assert any("limit" in item for item in items)
        assert any(item.get("template") for item in items)

        admin_key, server.admin_key = server.admin_key, None
        server.stop()
        server.start()
        assert admin_key not in server.output
        assert key not in server.output
        [listed] = server.request("GET", "/api/boards", key=admin_key).json["boards"]
        assert listed["keys"]["owner"] == key


def test_flags_are_also_variables_and_the_default_folder_follows_xdg(tmp_path):
    environment = {
        "XDG_DATA_HOME": str(tmp_path),
        "LIFTBOARD_PORT": "0",
        "LIFTBOARD_BASE_URL": "https://example.org/boards/",
        "LIFTBOARD_LOG_FORMAT": "json",
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([BINARY, "serve"], env=environment, **pipes) as process:
        first_line = process.stderr.readline()
        process.terminate()
        assert "https://example.org/boards/b/" in process.stdout.read()
    assert json.loads(first_line)["data"] == str(tmp_path / "liftboard")


def test_the_data_folder_is_private(own_server):
    upload(own_server.new_board(todo=[]), "p", b"abc")
    for path in [own_server.data, *own_server.data.rglob("*")]:
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


@pytest.mark.sqlite
def test_a_busy_port_or_folder_gets_one_line(server, tmp_path):
    assert "already in use" in refusal("--port", server.port, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()
    assert "another Liftboard" in refusal("--port", 0, "--data", server.data)


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Not a directory" in refusal("--port", 0, "--data", tmp_path / "file/data")


def test_a_bad_certificate_gets_one_line(tmp_path):
    (certificate, _), (_, other_key) = make_certificate(tmp_path), make_certificate(tmp_path, "b")
    flags = ["--port", 0, "--data", tmp_path / "data", "--tls-key", other_key, "--tls-cert"]
    assert "No such file" in refusal(*flags, tmp_path / "nothing.pem")
    assert "b.key is not the certificate's" in refusal(*flags, certificate)


@pytest.mark.parametrize(
    "flags",
    [["--port", "99999"], ["--tls-cert", "a"], ["--base-url", "boards"], ["--trusted-proxy", "x"]],
)
def test_a_bad_flag_is_named(flags, tmp_path):
    assert flags[0] in refusal("--data", tmp_path, *flags)


@pytest.mark.sqlite
def test_a_folder_from_a_newer_version_is_refused_untouched(own_server):
    own_server.stop()
    database = sqlite3.connect(own_server.data / "liftboard.sqlite")
    database.execute("PRAGMA user_version = 999")
    database.close()

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in own_server.data.rglob("*")}

    before = contents()
    assert "newer Liftboard" in refusal("--port", 0, "--data", own_server.data)
    assert contents() == before
