"""The page and the terminal through real nginx and Caddy, with the files of `deploy/`."""

import pytest
from browser.chromium import launch_chromium, new_context
from browser.person import Person
from harness.ports import free_port
from harness.server import Server
from playwright.sync_api import expect
from terminal.user import User
from terminal.window import ENTER

from deployment.proxies import PROXIES, running

pytestmark = pytest.mark.deployment


@pytest.fixture(params=PROXIES)
def proxied(request, tmp_path):
    """A server, and its URL through the proxy."""
    start_proxy, path = PROXIES[request.param]
    port = free_port()
    url = f"http://127.0.0.1:{port}{path}"
    with (
        Server(tmp_path, "--base-url", url, "--trusted-proxy", "127.0.0.1") as server,
        running(start_proxy, tmp_path, port, server.port),
    ):
        yield server, url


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
