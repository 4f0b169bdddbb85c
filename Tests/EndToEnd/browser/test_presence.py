import time

from harness import ops
from harness.history import instant
from playwright.sync_api import expect

IS_NEAR = """([selector, x, y]) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && Math.hypot(box.x - x, box.y - y) < 6;
}"""


def go_to(person, query):
    """As Back or Forward would."""
    person.page.evaluate(
        "query => { history.pushState(null, '', query); dispatchEvent(new Event('popstate')) }",
        f"?{query}",
    )


def statuses(person):
    return [message["status"] for message in person.sent if message["type"] == "status"]


def test_a_pointer_is_over_the_same_card_fades_when_still_and_can_be_hidden(arrive, board, ana):
    ben = arrive("Ben", viewport={"width": 900, "height": 500}).open(board.link("viewer"))
    expect(ana.button("Follow Ben")).to_be_visible()
    pointer = ana.find("[data-pointer-of]")
    ben.hover("x", down=0.7)
    ana.page.wait_for_function(IS_NEAR, arg=["[data-pointer-of]", *ana.point("x", down=0.7)])
    expect(pointer).to_have_text("Ben")
    expect(pointer).to_have_attribute("data-still", "")

    ben.hover("y")
    ana.find(".faces").click()
    ana.page.get_by_label("Show other people’s pointers").uncheck()
    expect(pointer).to_have_count(0)
    ana.page.get_by_label("Show my pointer to others").uncheck()
    ana.press("Escape")
    ana.sent.clear()
    ana.open_card("a")
    expect(ben.item("a").locator(".readers")).to_be_visible()
    assert [message for message in ana.sent if message.get("at")] == []


def test_a_card_shows_who_has_it_open_and_who_is_typing(ana, ben):
    ben.open_card("a")
    readers = ana.item("a").locator(".readers")
    expect(readers).to_have_attribute("aria-label", "Ben has this open")
    ben.field("Write a comment").fill("Not yet")
    expect(readers).to_have_attribute("aria-label", "Ben is typing…")
    expect(readers).to_have_attribute("aria-label", "Ben has this open")
    assert "Not yet" not in str(ben.sent)
    ben.button("Add a card", ben.item("doing")).click()
    ben.keyboard.type("New")
    expect(ana.item("doing").get_by_role("img", name="Ben is typing…")).to_be_visible()
    ben.page.close()
    expect(ana.find(".readers")).to_have_count(0)


def test_a_follower_takes_the_view_scrolling_and_card_until_they_move(arrive, board, ana):
    board.add("done", *(f"card{number}" for number in range(300)))
    ben = arrive("Ben", viewport={"width": 800, "height": 500}).open(board.link("viewer"))
    expect(ana.item("card0")).to_be_visible()
    scroller = ana.item("done").locator(".list-scroller")
    scroller.evaluate("list => { list.scrollTop = 4400 }")
    ana.open_card("card102")
    assert not any("scroll" in status for status in statuses(ana))

    ben.button("Follow Ana").click()
    expect(ben.find(".following")).to_have_text("Following Ana")
    expect(ben.panel.get_by_role("heading", name="card102")).to_be_attached()
    ana.mouse.move(0, 0)
    ana.press("Escape")
    expect(ben.panel).to_be_hidden()
    scroller.evaluate("list => { list.scrollTop = 8800 }")
    expect(ben.item("card202")).to_be_in_viewport()
    go_to(ana, "q=card20")
    ben.page.wait_for_url("**?q=card20")

    ben.hover("todo")
    ben.mouse.wheel(0, 10)
    expect(ben.find(".following")).to_be_hidden()
    expect(ana.find(".following")).to_be_hidden()
    ana.settle()
    assert statuses(ana)[-1] == {}


def test_a_follower_goes_along_to_another_view_and_to_where_the_leader_points(arrive, board, ana):
    people = [f"person{number:02}" for number in range(20)]
    board.add("$people", *people, kind="person")
    board.do(ops.edit("x", assignees=[people[-1]]))
    ben = arrive("Ben", viewport={"width": 420, "height": 600}).open(board.link())
    expect(ben.find(".faces .rest")).to_be_visible()
    ben.find(".faces").click()
    ben.button("Follow Ana").click()
    expect(ana.find(".following")).to_have_text("1 person follows you")
    ana.hover("y")
    expect(ben.item("y")).to_be_in_viewport(ratio=1)

    go_to(ana, "view=lanes")
    expect(ana.find(".lanes-frame .card").first).to_be_visible()
    ana.find(".lanes-frame").evaluate("frame => { frame.scrollTop = frame.scrollHeight }")
    ana.item("x").scroll_into_view_if_needed()
    ana.hover("x")
    expect(ben.find(".lanes").locator('[data-item="x"]')).to_be_in_viewport()
    expect(ben.find("[data-pointer-of]")).to_be_in_viewport()
    ben.press("Escape")
    expect(ben.find(".following")).to_be_hidden()


def test_a_name_at_the_edge_follows_whatever_its_status_holds(arrive, board):
    ana = arrive(viewport={"width": 500, "height": 500}).open(board.link())
    ben = board.join("Ben")
    ben.send(type="lift", items=["a"])
    ben.send(type="hover", to={"in": "done", "after": "y"})
    expect(ana.ghost).to_have_attribute("data-edge", "right")
    ana.ghost.locator(".name-tag").click()
    expect(ana.find(".following")).to_have_text("Following Ben")
    expect(ana.panel).to_be_hidden()

    odd = {"open": "todo", "typing": 7, "notes": {"todo": "<b>"}, "view": [], "invites": {}}
    ben.send(type="status", status={**odd, "scroll": [None, ["lists", "done", -1e9], "x"]})
    expect(ana.item("y")).to_be_in_viewport()
    expect(ana.find(".waiting-notes:visible, .notice, .panel:visible")).to_have_count(0)
    ben.close()
    expect(ana.notice).to_contain_text("Ben has left")


def test_the_timer_is_the_same_on_a_wrong_clock_and_after_a_reload(arrive, board, ben):
    ana = arrive("Ana")
    ana.page.clock.set_system_time(time.time() - 7 * 3600)
    ana.open(board.link())
    ana.button("Board menu").click()
    ana.button("Meeting…").click()
    ana.field("Timer, in minutes").fill("20")
    ana.press("Enter")
    expect(ben.find(".time-left")).to_contain_text("19:")
    ana.page.reload()
    expect(ana.find(".time-left")).to_contain_text("19:")

    ben.button("Pause the timer").click()
    expect(ana.button("Resume the timer")).to_be_visible()
    expect(ana.find(".time-left")).to_have_text(ben.find(".time-left").inner_text())
    board.do(ops.edit("board", timer={"seconds": 600}))
    expect(ana.find(".time-left")).to_have_text("10:00")
    ana.button("Resume the timer").click()
    expect(ben.button("Pause the timer")).to_be_visible()
    board.do(ops.edit("board", timer={"seconds": 2, "ends": instant(time.time() + 2)}))
    expect(ben.announcement).to_have_text("Time is up")
    ben.button("Remove the timer").click()
    expect(ana.find(".meeting-bar")).to_be_hidden()
