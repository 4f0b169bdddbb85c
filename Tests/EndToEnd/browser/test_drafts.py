"""Typed text survives Escape, a reload, a discarded tab and a second tab."""

import json

import pytest
from harness import ops
from playwright.sync_api import expect

from browser.person import Person

FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`x${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
WARNS_ON_CLOSING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


def second_tab(person, board):
    return Person(person.page.context.new_page()).open(board.link())


def draft_offer(person):
    return person.page.get_by_role("group", name="Unsaved draft")


def open_drafts(person):
    person.button("Board menu").click()
    person.button("Drafts").click()
    return person.find("dialog blockquote")


@pytest.mark.parametrize(
    "opener, field",
    [
        ("Add a list", "Title of the new list"),
        ("Add a subcard", "Title of the new subcard"),
        ("Add a description", "Description"),
        (None, "Title"),
        (None, "Size"),
    ],
)
def test_a_reload_reopens_the_editor_and_saves_nothing(arrive, board, opener, field):
    seq = board.do(ops.edit("a", custom={"Size": "S"}))["seq"]
    ana = arrive().open(board.link().replace("#", "?card=a#"))
    if opener:
        ana.button(opener).click()
    ana.field(field).fill("Half a thought")
    ana.page.reload()
    expect(ana.field(field)).to_be_visible()
    expect(ana.field(field)).to_have_value("Half a thought")
    ana.expect_connection("online")
    expect(ana.notice).to_have_count(0)
    assert board.snapshot()["seq"] == seq


def test_text_is_stored_as_it_is_typed_so_a_killed_tab_loses_none(ana, arrive, board):
    ana.button("Add a card", ana.item("doing")).click()
    ana.keyboard.type("A new card")
    ana.open_card("a")
    ana.field("Write a comment").fill("A comment")
    ana.button("Add a description").click()
    ana.keyboard.type("A description")
    # A copy of the storage as it is now is all that a page without a last event leaves.
    later = arrive(storage_state=ana.page.context.storage_state()).open(board.link())
    later.button("Show drafts").click()
    expect(later.find("dialog blockquote")).to_have_text(
        ["A description", "A comment", "A new card"]
    )
    later.press("Escape")
    later.button("Add a card", later.item("doing")).click()
    later.press("Enter", "Escape")
    later.expect_cards("doing", ["A new card"])
    later.open_card("a")
    later.button("Comment").click()
    later.button("Resume").click()
    later.button("Save").click()
    expect(ana.item("a").get_by_label("Has a description")).to_be_visible()
    expect(ana.item("a").get_by_label("1 comment")).to_be_visible()
    assert "liftboard:drafts:" not in later.page.evaluate("Object.keys(localStorage).join()")


def test_escape_saves_nothing_and_keeps_the_text_on_the_board(ana):
    for opener, field in [
        (ana.button("Add a card", ana.item("doing")), "Title of the new card"),
        (ana.button("todo"), "Title"),
        (ana.page.get_by_role("button", name="Settings"), "Your name"),
    ]:
        opener.click()
        ana.keyboard.type("Not yet")
        ana.press("Escape")
        expect(ana.field(field).filter(visible=True)).to_have_count(0)
        opener.click()
        expect(ana.field(field).filter(visible=True)).to_have_value("Not yet")
        ana.press("Escape")
    assert {message["type"] for message in ana.sent} <= {"hello", "ping", "status", "attention"}
    assert "Not yet" not in str(ana.sent)


def test_escape_saves_nothing_and_keeps_the_text_in_a_card(ana, board):
    ana.open_card("a")
    ana.button("Add a description").click()
    for field in ["Description", "Title", "Link", "Write a comment"]:
        ana.field(field).fill(f"Draft of {field}")
        ana.press("Escape")
    ana.button("Add a field").click()
    ana.keyboard.type("Size")
    ana.press("Escape")
    expect(ana.field("Title")).to_have_value("a")
    ana.button("Close the panel").click()
    assert ana.ops == []

    ana.open_card("a")
    expect(ana.field("Write a comment")).to_have_value("Draft of Write a comment")
    offers = draft_offer(ana)
    expect(offers).to_contain_text(["Draft of Title", "Draft of Link", "Draft of Description"])
    ana.button("Discard", offers.nth(1)).click()
    ana.button("Resume", offers.first).click()
    ana.press("Enter")
    ana.expect_cards("todo", ["Draft of Title", "b", "c"])
    expect(offers).to_contain_text(["Draft of Description"])
    ana.button("Add a field").click()
    expect(ana.field("Name")).to_have_value("Size")


def test_an_abandoned_rename_or_label_comes_back_and_can_be_discarded(ana):
    for key, field, original in [("e", "Title", "a"), ("l", "Find or add a label", None)]:
        ana.item("a").press(key)
        ana.keyboard.type("Maybe")
        ana.press("Escape", key)
        expect(ana.field(field)).to_have_value("Maybe")
        if original:
            ana.button("Discard").click()
            expect(ana.field(field)).to_have_value(original)
        ana.press("Escape")
    assert ana.ops == []
    expect(open_drafts(ana)).to_have_text(["Maybe"])


def test_the_title_of_a_new_board_survives_a_reload(arrive, server):
    admin = arrive()
    admin.page.goto(f"{server.url}/#{server.admin_key}")
    admin.field("Title of the new board").fill("Roadmap")
    admin.page.reload()
    expect(admin.field("Title of the new board")).to_have_value("Roadmap")


def test_two_tabs_keep_their_own_drafts_of_one_field(ana, board):
    ana.open_card("a")
    ana.field("Write a comment").fill("From the first tab")
    other = second_tab(ana, board)
    other.open_card("a")
    other.field("Write a comment").fill("From the second tab")
    other.page.reload()
    expect(other.field("Write a comment")).to_have_value("From the second tab")
    other.button("Comment").click()
    other.button("Close the panel").click()
    ana.page.reload()
    expect(ana.field("Write a comment")).to_have_value("From the first tab")


def test_a_resumed_draft_does_not_overwrite_what_someone_wrote_meanwhile(ana, board):
    ana.open_card("a")
    ana.button("Add a description").click()
    ana.keyboard.type("Mine")
    board.do(ops.edit("a", description="Theirs"))
    ana.page.reload()
    ana.button("Save").click()
    expect(ana.notice.locator("blockquote")).to_have_text(["Theirs", "Mine"])


def test_the_draft_of_a_deleted_card_can_still_be_read(ana, board):
    ana.open_card("a")
    ana.field("Write a comment").fill("Last words")
    board.do(ops.move("a", "archive"))
    board.do({"kind": "delete", "items": ["a"]})
    expect(ana.panel).to_be_hidden()
    expect(open_drafts(ana)).to_have_text(["Last words"])
    ana.button("Discard").click()
    expect(ana.find("dialog")).to_contain_text("No drafts are left.")


def test_with_storage_full_the_page_says_that_text_is_not_kept(remote_ana, proxy, board):
    ana = remote_ana
    board.do(ops.edit("done", limit=2))
    ana.page.evaluate(FILL_STORAGE)
    ana.button("Add a card", ana.item("done")).click()
    ana.keyboard.type("No room")
    expect(ana.notice).to_contain_text("will be lost if this page closes")
    assert ana.page.evaluate(WARNS_ON_CLOSING)
    proxy.go_down()
    ana.press("Enter")
    expect(ana.notice).to_contain_text("Keep this page open until it is live again")
    proxy.is_down = False
    expect(ana.notice).to_contain_text("copy your text before you close this page")
    expect(ana.notice).not_to_contain_text("is kept")
    assert ana.page.evaluate(WARNS_ON_CLOSING)
    ana.button("Dismiss").click()
    ana.wait_until_safe_to_close()


def test_what_the_first_release_left_in_storage_is_picked_up(arrive, board):
    op = {"type": "op", "id": "old", "base": board.snapshot()["seq"], **ops.move("b", "doing")}
    left = {
        f"comment-drafts:{board.id}:a": "An old draft",
        f"kept:{board.id}:one": {"reason": "It was full.", "text": "Old words"},
        f"outbox:{board.id}:old": {"client": "an-old-client", "order": 1, "op": op},
    }
    entries = [{"name": f"liftboard:{key}", "value": json.dumps(left[key])} for key in left]
    storage = {"origins": [{"origin": board.server.url, "localStorage": entries}]}
    ana = arrive(storage_state=storage).open(board.link())
    ana.expect_cards("doing", ["b"])
    expect(ana.notice.locator("blockquote")).to_have_text("Old words")
    ana.open_card("a")
    expect(ana.field("Write a comment")).to_have_value("An old draft")
    ana.button("Comment").click()
    assert "comment-drafts" not in ana.page.evaluate("Object.keys(localStorage).join()")
