"""Transfers that take long. The proxy lets bytes through as the test moves the page's clock on."""

import secrets

from harness import ops
from harness.uploads import upload
from playwright.sync_api import expect


def add_bulk(board):
    """About 100 KB that do not compress much, in one event."""
    board.do(ops.edit("a", title="Bulky", description=secrets.token_urlsafe(100_000)))


def trickle_for_a_minute(person, proxy, progress):
    for _ in range(3):
        before = progress.text_content()
        proxy.let_through()
        proxy.let_through()
        expect(progress).not_to_have_text(before)
        person.page.clock.fast_forward(20_000)
    proxy.speed_up()


def test_a_big_board_opens_in_one_download_and_shows_its_progress(arrive, proxy, board):
    add_bulk(board)
    proxy.slow_route = f"{board.path}$"
    ana = arrive()
    ana.page.clock.install()
    ana.page.goto(proxy.link(board))
    expect(ana.find(".loading")).to_contain_text("Opening the board…")
    expect(ana.button("Share")).to_be_disabled()
    trickle_for_a_minute(ana, proxy, ana.find(".loading small"))
    ana.expect_connection("online")
    expect(ana.card("Bulky")).to_be_visible()
    expect(ana.find(".loading")).to_be_hidden()
    expect(ana.notice).to_have_count(0)
    assert proxy.requests.count(f"GET {board.path}") == 1


def test_no_board_comes_over_the_socket_even_when_resuming_is_impossible(arrive, proxy, board):
    ana, frames = arrive(), []
    ana.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame))
    )
    ana.open(proxy.link(board, "viewer"))
    proxy.go_down()
    ana.expect_connection("offline")
    add_bulk(board)
    board.do(ops.move("b", "archive"))
    board.do({"kind": "delete", "items": ["b"]})
    proxy.slow_route, proxy.is_down = f"{board.path}$", False
    proxy.let_through()
    proxy.let_through()
    expect(ana.find(".connection")).to_contain_text("Catching up…")
    proxy.speed_up()
    ana.expect_connection("online")
    ana.expect_cards("todo", ["Bulky", "c"])
    assert max(map(len, frames)) < 10_000


def test_a_busy_server_is_waited_for(arrive, board):
    ana = arrive()
    ana.page.clock.install()
    busy = {"status": 503, "headers": {"Retry-After": "20"}, "json": {"code": "notStored"}}
    ana.page.route(f"**{board.path}", lambda route: route.fulfill(**busy), times=1)
    ana.page.goto(board.link())
    expect(ana.find(".loading")).to_contain_text("The server is busy")
    ana.page.clock.fast_forward(25_000)
    ana.expect_cards("todo", ["a", "b", "c"])


def test_a_slow_download_shows_its_progress_and_finishes(remote_ana, proxy, board):
    ana, content = remote_ana, secrets.token_bytes(100_000)
    upload(board, "file", content, into="a")
    ana.page.clock.install()
    ana.open_card("a")
    proxy.slow_route = "/files/"
    with ana.page.expect_download() as started:
        ana.button("notes.txt").click()
        trickle_for_a_minute(ana, proxy, ana.notice.locator("small"))
    assert started.value.path().read_bytes() == content
    expect(ana.notice).to_have_count(0)
