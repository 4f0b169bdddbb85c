"""Behind a proxy that lets HTTP through and refuses WebSockets."""

import pytest
from harness import ops
from harness.uploads import upload
from playwright.sync_api import expect

from browser.outside import NOTES, Outside, png
from browser.person import Person


def open_blocked(person, link):
    person.page.goto(link)
    person.expect_connection("blocked")
    return person


@pytest.fixture
def blocking(proxy):
    proxy.blocks_websockets = True
    return proxy


def test_a_viewer_link_leaves_the_editor_key_and_its_waiting_ops_alone(remote_ana, proxy, board):
    context = remote_ana.page.context
    proxy.go_down()
    remote_ana.drag_to_end("a", "doing")
    remote_ana.page.close()
    proxy.is_down, proxy.blocks_websockets = False, True

    viewer = open_blocked(Person(context.new_page()), proxy.link(board, "viewer"))
    expect(viewer.page.get_by_text("View only")).to_be_visible()
    viewer.expect_cards("todo", ["a", "b", "c"])
    assert not any(request.startswith("POST") for request in proxy.requests)

    editor = open_blocked(Person(context.new_page()), f"{proxy.url}/b/{board.id}")
    editor.expect_cards("doing", ["a"])
    assert board.children("doing") == ["a"]


def test_covers_show_and_no_request_has_a_wrong_key(arrive, blocking, board):
    upload(board, "art", png(), into="a", name="art.png", media_type="image/png", cover=True)
    ana, statuses = arrive(), set()
    ana.page.on("response", lambda response: statuses.add(response.status))
    open_blocked(ana, blocking.link(board))
    expect(ana.item("a").locator("img")).to_have_js_property("naturalWidth", 64)
    assert 401 not in statuses


def test_changes_flow_both_ways_without_another_snapshot(arrive, blocking, board):
    ana = open_blocked(arrive(), blocking.link(board))
    board.do(ops.move("b", "done"))
    Outside(ana.page, files=[NOTES]).hover(ana.point("doing")).drop()
    ana.expect_cards("done", ["x", "y", "b"])
    ana.expect_cards("doing", ["notes.txt"])
    assert blocking.requests.count(f"GET {board.path}") == 1
