"""Drags and pastes that cross the page's edge, in either direction."""

import json

from harness import ops
from harness.uploads import upload
from playwright.sync_api import expect

from browser.outside import NOTES, PHOTO, Outside, png
from browser.person import Person

LARGE = ("large.bin", "application/octet-stream", bytes(400_000))
CARD_TYPE = "application/x-liftboard-card"
RECORD_DRAG = """() => addEventListener("dragstart", ({dataTransfer}) => {
    const types = dataTransfer.types.map((type) => [type, dataTransfer.getData(type)]);
    window.dragged = {data: Object.fromEntries(types), files: [...dataTransfer.files].map((file) => file.type)};
})"""


def drag_out(person, handle):
    """Starts a real native drag, and returns what it offers."""
    person.page.evaluate(RECORD_DRAG)
    x, y = person.point(handle)
    person.mouse.move(x, y)
    person.mouse.down()
    person.mouse.move(x - 30, y + 4, steps=3)
    return person.page.wait_for_function("() => window.dragged").json_value()


def test_text_and_links_land_where_they_were_aimed_and_others_see_them_coming(ana, ben, board):
    text = Outside(ana.page, {"text/plain": "Call Mei\nAbout the budget"})
    text.hover(ana.point("b", down=0.1))
    expect(ana.badge).to_have_text("Copy")
    expect(ben.ghost).to_contain_text("Text")
    text.drop()
    link = Outside(ana.page, {"text/uri-list": "https://example.org/plan"})
    link.hover(ana.point("a", down=0.1)).drop()
    ben.expect_cards("todo", ["example.org/plan", "a", "Call Mei", "b", "c"])
    items, ids = board.snapshot()["items"], board.children("todo")
    assert items[ids[0]]["url"] == "https://example.org/plan"
    assert items[ids[2]]["description"] == "About the budget"


def test_a_drag_that_leaves_the_window_ends_for_everyone(ana, ben):
    files = Outside(ana.page, files=[PHOTO, NOTES]).hover(ana.point("doing"))
    expect(ben.ghost).to_contain_text("2 files")
    files.leave()
    expect(ben.ghost).to_have_count(0)


def test_several_files_become_cards_and_an_image_gets_a_thumbnail(ana, ben, board):
    photo = ("写真 é.png", "image/png", png(900, 300))
    Outside(ana.page, files=[photo, NOTES]).hover(ana.point("y", down=0.1)).drop()
    ben.expect_cards("done", ["x", "写真 é.png", "notes.txt", "y"])
    expect(ben.find(".card-cover")).to_have_js_property("naturalWidth", 560)
    [file] = board.snapshot()["items"][board.children("done")[1]]["files"]
    assert board.request("GET", f"/files/{file['id']}").body == photo[2]


def test_a_paste_lands_under_the_mouse_or_behind_the_focused_card(ana):
    ana.hover_end_of("doing")
    Outside(ana.page, files=[PHOTO]).paste()
    ana.expect_cards("doing", ["photo.png"])
    ana.press("ArrowDown")
    Outside(ana.page, {"text/plain": "Pasted"}).paste()
    ana.expect_cards("todo", ["a", "Pasted", "b", "c"])


def test_a_card_is_copied_and_pasted_through_the_real_clipboard(ana):
    ana.item("a").focus()
    ana.press("Control+c", "ArrowRight", "Control+v")
    ana.expect_cards("doing", ["a"])


def test_an_upload_is_a_placeholder_with_progress_that_can_be_moved(remote_ana, proxy, ben):
    proxy.upload_allowance = 200_000
    Outside(remote_ana.page, files=[LARGE]).hover(remote_ana.point("doing")).drop()
    placeholder = ben.find("[data-placeholder]")
    expect(placeholder).to_contain_text("KB of 400 KB")
    ben.drag_to_end(placeholder, "done")
    expect(remote_ana.item("done")).to_contain_text("large.bin")
    proxy.uploads_may_finish.set()
    ben.expect_cards("done", ["x", "y", "large.bin"])


def test_an_upload_can_be_cancelled(remote_ana, proxy, ben):
    proxy.upload_allowance = 1000
    Outside(remote_ana.page, files=[LARGE]).hover(remote_ana.point("doing")).drop()
    expect(ben.find("[data-placeholder]")).to_be_visible()
    remote_ana.button("Cancel the upload of large.bin").click()
    expect(ben.find("[data-placeholder]")).to_have_count(0)
    expect(remote_ana.notice).to_have_count(0)


def test_an_upload_outlasts_one_broken_connection(ana):
    ana.page.route("**/placeholders/*", lambda route: route.abort(), times=1)
    Outside(ana.page, files=[NOTES]).hover(ana.point("doing")).drop()
    ana.expect_cards("doing", ["notes.txt"])


def test_a_failed_upload_can_be_retried(ana):
    ana.page.route("**/placeholders/*", lambda route: route.abort())
    Outside(ana.page, files=[NOTES]).hover(ana.point("doing")).drop()
    expect(ana.button("Retry")).to_be_visible()
    ana.page.unroute("**/placeholders/*")
    ana.button("Retry").click()
    ana.expect_cards("doing", ["notes.txt"])


def test_an_upload_goes_on_after_a_reload(remote_ana, proxy, ben):
    proxy.upload_allowance = 200_000
    Outside(remote_ana.page, files=[LARGE]).hover(remote_ana.point("doing")).drop()
    expect(ben.find("[data-placeholder]")).to_contain_text("KB of 400 KB")
    proxy.upload_allowance = None
    remote_ana.wait_until_safe_to_close()
    remote_ana.page.reload()
    ben.expect_cards("doing", ["large.bin"])


def test_the_grip_moves_a_card_on_its_own_board(ana, ben):
    drag_out(ana, ana.item("a").locator(".grip"))
    expect(ben.ghost).to_contain_text("Ana")
    ana.hover_end_of("doing")
    ana.hover("doing")
    expect(ana.item("doing").locator(".gap")).to_be_visible()
    ana.drop()
    ben.expect_cards("doing", ["a"])
    ben.expect_cards("todo", ["b", "c"])


def offer_a_rich_card(ana, board):
    board.do(ops.edit("a", description="The brief", custom={"Size": "L"}))
    board.add("a", "step")
    upload(board, "file", NOTES[2], into="a")
    expect(ana.item("a").get_by_label("1 file")).to_be_visible()
    offered = drag_out(ana, ana.item("a").locator(".grip"))["data"]
    ana.drop()
    return offered


def assert_rich_card_is_in(board, list_id):
    [copy] = board.children(list_id)
    items = board.snapshot()["items"]
    assert (items[copy]["description"], items[copy]["custom"]) == ("The brief", {"Size": "L"})
    assert [items[id]["title"] for id in board.children(copy)] == ["step"]


def test_a_card_goes_to_another_board_with_its_files_and_no_key(ana, board, server):
    offered = offer_a_rich_card(ana, board)
    assert offered["text/plain"] == "a\nThe brief\n- [ ] step"
    assert offered["text/uri-list"] == f"{server.url}/b/{board.id}?card=a"
    assert CARD_TYPE in offered
    assert not any(key in json.dumps(offered) for key in board.keys.values())

    other = server.new_board(inbox=[])
    tab = Person(ana.page.context.new_page()).open(other.link())
    Outside(tab.page, offered).hover(tab.point("inbox")).drop()
    expect(tab.card("a").get_by_label("1 file")).to_be_visible()
    assert_rich_card_is_in(other, "inbox")
    assert board.children("todo") == ["a", "b", "c"]


def test_a_card_goes_to_another_server_and_says_what_stayed_behind(ana, board, own_server):
    offered = offer_a_rich_card(ana, board)
    other = own_server.new_board(inbox=[])
    tab = Person(ana.page.context.new_page()).open(other.link())
    Outside(tab.page, offered).hover(tab.point("inbox")).drop()
    expect(tab.notice).to_contain_text("1 file stayed behind")
    expect(tab.notice).to_contain_text("notes.txt")
    tab.wait_for_empty_outbox()
    assert_rich_card_is_in(other, "inbox")


def test_made_up_ids_in_a_pasted_card_reach_no_other_route(ana, board, server):
    requests = []
    ana.page.on("request", lambda request: requests.append(request.url))
    files = [{"id": id, "name": f"{number}.txt"} for number, id in enumerate(["..", "../keys", 7])]
    cards = [{"fields": {"title": "Pasted"}, "files": files}]
    copied = {"server": f"{server.url}/", "board": board.id, "cards": cards}
    Outside(ana.page, {CARD_TYPE: json.dumps(copied)}).paste()
    expect(ana.card("Pasted")).to_be_visible()
    expect(ana.notice).to_contain_text("3 files stayed behind")
    # A guest's page saves its memory by itself, a moment after it opens.
    assert [url for url in requests if "/api/" in url and not url.endswith("/guest")] == []


def test_an_upload_that_the_server_has_no_room_for_says_so(ana):
    refusal = {"type": "error", "code": "notStored", "message": "The disk is nearly full."}
    ana.page.route(
        "**/placeholders/*", lambda route: route.fulfill(status=507, json=refusal), times=1
    )
    Outside(ana.page, files=[NOTES]).hover(ana.point("doing")).drop()
    expect(ana.notice).to_contain_text("“notes.txt” was not uploaded. The disk is nearly full.")
    ana.button("Retry").click()
    ana.expect_cards("doing", ["notes.txt"])
    expect(ana.notice).to_have_count(0)


def test_a_cover_is_dragged_out_as_an_image_with_no_token(ana, board):
    upload(board, "art", png(), into="a", name="art.png", media_type="image/png", cover=True)
    ana.open_card("a")
    cover = ana.find(".cover-well img")
    expect(cover).to_have_js_property("naturalWidth", 64)
    offered = drag_out(ana, cover)
    assert offered["files"] == ["image/png"]
    assert "token" not in json.dumps(offered)
