"""The page as the build embeds it, with esbuild and without, and as `--web-dir` serves it."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from harness.server import BINARY, ROOT, Server
from playwright.sync_api import expect

WEB = ROOT / "web"


def open_and_list_requests(person, link):
    requests = []
    person.page.on("request", lambda request: requests.append(request.url))
    person.page.on("websocket", lambda socket: requests.append(socket.url))
    person.open(link)
    return requests


@pytest.fixture
def embed(tmp_path):
    """Runs the build's own tool on a folder, and unpacks what it would embed into another."""
    built = [path for path in Path(BINARY).parent.glob("PageEmbedder*") if path.is_file()]
    if not built:
        pytest.skip("the binary is not in its build folder")

    def embed(folder, *, with_esbuild):
        source, unpacked = tmp_path / "Embedded.swift", tmp_path / "embedded"
        paths = [path.relative_to(folder) for path in folder.rglob("*.*")]
        flags = ["--esbuild", shutil.which("esbuild")] if with_esbuild else []
        command = [built[0], *flags, source, folder, *paths]
        subprocess.run(command, check=True, capture_output=True)
        for path, literal in re.findall(r'^  "(.+?)": "(.*)",$', source.read_text(), re.MULTILINE):
            text = re.sub(r"\\u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), literal)
            (unpacked / path).parent.mkdir(parents=True, exist_ok=True)
            (unpacked / path).write_bytes(text.encode("latin-1"))
        return unpacked

    return embed


@pytest.fixture
def web_copy(tmp_path):
    return shutil.copytree(WEB, tmp_path / "web")


def test_a_first_visit_takes_at_most_ten_requests(arrive, board):
    ana = arrive()
    requests = open_and_list_requests(ana, board.link())
    ana.expect_cards("todo", ["a", "b", "c"])
    assert len(requests) <= 10, requests


@pytest.mark.parametrize("source", ["web-dir", "a build without esbuild"])
def test_the_modules_are_served_one_by_one(request, arrive, tmp_path, source):
    folder = WEB
    if source != "web-dir":
        folder = request.getfixturevalue("embed")(WEB, with_esbuild=False)
    with Server(tmp_path, "--web-dir", folder) as server:
        ana = arrive()
        requests = open_and_list_requests(ana, server.new_board(todo=["a"]).link())
        ana.expect_cards("todo", ["a"])
        assert f"{server.url}/assets/model/tree.js" in requests


def test_a_dynamic_import_is_fetched_only_when_it_is_used(arrive, embed, web_copy, tmp_path):
    (web_copy / "lib/greeting.js").write_text('export const greeting = "Grüß dich";')
    with (web_copy / "pages/board.js").open("a") as entry:
        entry.write("""addEventListener("greet", async () => {
            document.title = (await import("../lib/greeting.js")).greeting;
        });""")
    with Server(tmp_path, "--web-dir", embed(web_copy, with_esbuild=True)) as server:
        ana = arrive()
        requests = open_and_list_requests(ana, server.new_board(todo=["a"]).link())
        assert not any("greeting" in url for url in requests)
        ana.page.evaluate("dispatchEvent(new Event('greet'))")
        expect(ana.page).to_have_title("Grüß dich")
        assert any("greeting" in url for url in requests)


@pytest.mark.parametrize("missing", ["model/tree.js", "styles/card.css"])
def test_a_missing_file_fails_the_build_and_is_named(embed, web_copy, missing):
    (web_copy / missing).unlink()
    with pytest.raises(subprocess.CalledProcessError) as failure:
        embed(web_copy, with_esbuild=True)
    assert missing in failure.value.stderr.decode()
