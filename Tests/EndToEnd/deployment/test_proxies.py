"""The page and the terminal through real nginx and Caddy, with the files of `deploy/`."""

import os
import socket
import subprocess

import pytest
from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness.server import ROOT, Server
from harness.waiting import wait_until
from playwright.sync_api import expect
from terminal.user import User
from terminal.window import ENTER

pytestmark = pytest.mark.deployment


def nginx(folder, port, upstream):
    site = (ROOT / "deploy/nginx.conf").read_text().replace("127.0.0.1:8080", upstream)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port}; \n{site} }} }}"
    )
    return subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-c", folder / "nginx.conf"])


def caddy(folder, port, upstream):
    options = "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n"
    (folder / "Caddyfile").write_text(options + (ROOT / "deploy/Caddyfile").read_text())
    environment = {"LIFTBOARD_DOMAIN": f"http://127.0.0.1:{port}", "LIFTBOARD_UPSTREAM": upstream}
    environment |= {"HOME": str(folder), "PATH": os.environ["PATH"]}
    return subprocess.Popen(["caddy", "run", "--config", folder / "Caddyfile"], env=environment)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(params=[(nginx, "/boards"), (caddy, "")], ids=["nginx", "caddy"])
def proxied(request, tmp_path):
    """A server, and its URL through the proxy."""
    start_proxy, path = request.param
    with socket.create_server(("127.0.0.1", 0)) as reserved:
        port = reserved.getsockname()[1]
    url = f"http://127.0.0.1:{port}{path}"
    with (
        Server(tmp_path, "--base-url", url, "--trusted-proxy", "127.0.0.1") as server,
        start_proxy(tmp_path, port, f"127.0.0.1:{server.port}") as proxy,
    ):
        try:
            wait_until(lambda: is_listening(port), "the proxy to listen")
            yield server, url
        finally:
            proxy.kill()


def test_a_browser_and_a_terminal_work_together_through_it(proxied, tmp_path):
    server, url = proxied
    assert f"{url}/b/" in server.output
    board = server.new_board(todo=["a", "b"], done=[])
    link = board.link().replace(server.url, url)
    user = User(tmp_path)
    with launch_chromium() as chromium:
        ben = Person(new_context(chromium, "Ben").new_page()).open(link)
        ana = user.tui(link)
        ana.press(" l")
        expect(ben.ghost).to_contain_text("Ana")
        ana.press(ENTER)
        ben.expect_cards("done", ["a"])

        server.stop()
        server.start()
        ben.drag_to_end("b", "done")
        ana.shows(todo=[], done=["a", "b"])

        (tmp_path / "large.bin").write_bytes(bytes(3 << 20))
        user.run("attach", link, "todo", tmp_path / "large.bin")
        ben.expect_cards("todo", ["large.bin"])
        ben.button("Share").click()
        assert ben.field("Editor link").input_value() == link
    user.close()
