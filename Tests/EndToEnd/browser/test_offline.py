from harness import ops
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.outside import NOTES, Outside
from browser.person import Person


def add_card(person, list_id, title):
    person.button("Add a card", person.item(list_id)).click()
    person.keyboard.type(f"{title}\n")
    person.press("Escape")


def reopen(person, link):
    """Closes the tab, and opens another in the same profile."""
    context = person.page.context
    person.page.close()
    return Person(context.new_page()).open(link)


def test_offline_the_board_keeps_working_and_its_ops_outlive_the_tab(remote_ana, proxy, board):
    ana = remote_ana
    proxy.go_down()
    add_card(ana, "doing", "Made offline")
    ana.drag_to_end("a", "doing")
    expect(ana.find(".connection")).to_have_text("Offline · 2 changes waiting")
    context = ana.page.context
    ana.page.close()
    assert board.children("doing") == []
    proxy.is_down = False
    ana = Person(context.new_page()).open(f"{proxy.url}/b/{board.id}")
    ana.expect_cards("doing", ["Made offline", "a"])
    assert len(board.children("doing")) == 2


def test_a_short_break_raises_no_alarm(arrive, proxy, board):
    ana = arrive()
    ana.page.clock.install(time=0)
    ana.open(proxy.link(board))
    ana.stop_time()
    proxy.go_down()
    wait_until(
        lambda: ana.page.clock.run_for(20) or ana.find(".connection").inner_text() != "Live",
        "the break to show",
    )
    ana.page.clock.run_for(2000)
    expect(ana.find(".connection")).to_have_text("Connecting…")
    ana.page.clock.run_for(2000)
    expect(ana.find(".connection")).to_have_text("Offline")
    expect(ana.notice).to_have_count(0)


def test_an_op_whose_answer_was_lost_lands_exactly_once(remote_ana, proxy, board):
    ana, watcher = remote_ana, board.join("Ben")
    proxy.lose_answers()
    ana.keyboard.down("Alt")
    ana.drag_to_end("a", "doing")
    watcher.next("events")
    seq = board.snapshot()["seq"]
    ana = reopen(ana, proxy.link(board))
    ana.wait_for_empty_outbox()
    ana.expect_cards("doing", ["a"])
    expect(ana.notice).to_have_count(0)
    assert board.snapshot()["seq"] == seq


def test_a_file_dropped_offline_is_uploaded_later(remote_ana, proxy):
    proxy.go_down()
    Outside(remote_ana.page, files=[NOTES]).hover(remote_ana.point("doing")).drop()
    expect(remote_ana.find("[data-placeholder]")).to_contain_text("notes.txt")
    proxy.is_down = False
    remote_ana.expect_cards("doing", ["notes.txt"])


def test_after_sleep_a_dead_socket_is_noticed_and_the_board_catches_up(remote_ana, proxy, board):
    ana = remote_ana
    ana.page.clock.install()
    proxy.lose_answers()
    board.do(ops.move("a", "doing"))
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ana.page.clock.fast_forward(6000)
    ana.expect_cards("doing", ["a"])
    assert [message for message in ana.sent if message["type"] == "hello"][-1]["since"]


def test_a_drag_goes_on_across_a_reconnect(remote_ana, proxy, ben):
    remote_ana.lift("a")
    remote_ana.hover_end_of("doing")
    expect(ben.ghost).to_be_attached()
    proxy.go_down()
    expect(ben.ghost).to_have_count(0)
    proxy.is_down = False
    expect(ben.find(".marker")).to_be_visible()
    remote_ana.drop()
    ben.expect_cards("doing", ["a"])


def test_a_proxy_that_blocks_websockets_is_named_and_worked_around(arrive, proxy, board):
    proxy.blocks_websockets = True
    ana = arrive()
    ana.page.goto(proxy.link(board))
    expect(ana.notice).to_contain_text("WebSockets do not reach it")
    expect(ana.item("a")).to_be_visible()
    ana.drag_to_end("a", "doing")
    ana.expect_cards("doing", ["a"])
    assert board.children("doing") == ["a"]


def test_the_text_of_a_refused_op_is_kept_across_a_reload(ana, board):
    board.do(ops.edit("done", limit=2))
    add_card(ana, "done", "Words worth keeping")
    expect(ana.notice).to_contain_text("is full")
    ana.page.reload()
    expect(ana.notice.locator("blockquote")).to_have_text("Words worth keeping")
    board.do(ops.edit("done", limit=None))
    ana.button("Try again").click()
    ana.expect_cards("done", ["x", "y", "Words worth keeping"])


def test_a_draft_is_kept_when_its_list_is_archived(ana, board):
    ana.button("Add a card", ana.item("doing")).click()
    ana.keyboard.type("Not yet sent")
    board.do(ops.move("doing", "archive"))
    expect(ana.notice.locator("blockquote")).to_have_text("Not yet sent")
