"""What is in an open card: its texts, comments and files, each with a second person watching."""

import io
import wave

from harness import ops
from harness.server import Server
from playwright.sync_api import expect

from browser.members import comment
from browser.outside import PHOTO, Outside


def test_changes_to_different_lines_merge_also_from_offline(remote_ana, proxy, ben, board):
    ana = remote_ana
    board.do(ops.edit("a", description="Plan\n\n- [ ] Write\n- [ ] Review"))
    for person in (ana, ben):
        person.open_card("a")
    ben.button("Edit").click()
    ben.field("Description").fill("The plan\n\n- [ ] Write\n- [ ] Review")
    ana.page.get_by_role("checkbox", name="Write").check()
    expect(ben.find(".rival")).to_contain_text("Saving keeps their changes too")
    ana.wait_for_empty_outbox()

    proxy.go_down()
    ana.page.get_by_role("checkbox", name="Review").check()
    ben.button("Save").click()
    expect(ben.page.get_by_role("checkbox", name="Write")).to_be_checked()
    ben.wait_for_empty_outbox()
    proxy.is_down = False
    expect(ben.page.get_by_role("checkbox", name="Review")).to_be_checked()
    assert board.snapshot()["items"]["a"]["description"] == "The plan\n\n- [x] Write\n- [x] Review"
    expect(ana.notice).to_have_count(0)


def test_comments_stand_above_subcards_and_only_their_author_edits_them(ana, ben, board):
    board.add("a", "one")
    for number in range(4):
        board.do({"kind": "comment", "item": "a", "text": f"Remark {number}"}, name="Mei")
    for person in (ana, ben):
        person.open_card("a")
    comment(ana, "See teh plan")
    expect(ben.find(".comment").first).to_contain_text("See teh plan")
    expect(ben.find(".comment:visible")).to_have_count(3)
    assert ben.point(ben.find(".comment").first)[1] < ben.point("one")[1]
    ben.button("Show more").click()
    expect(ben.find(".comment:visible")).to_have_count(5)
    expect(ben.button("Edit your comment")).to_have_count(0)

    ana.button("Edit your comment").click()
    number = board.snapshot()["items"]["y"]["number"]
    ana.field("Your comment").fill(f"See #{number}")
    ana.page.reload()
    ana.field("Your comment").press("Control+Enter")
    expect(ben.find(".comment").first).to_contain_text("edited")
    ben.page.get_by_role("link", name=f"#{number}").click()
    expect(ben.field("Title")).to_have_value("y")


def silence():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000))
    return file.getvalue()


def test_a_pasted_image_shows_in_its_text_and_files_open_in_place(ana, ben):
    for person in (ana, ben):
        person.open_card("a")
    ana.button("Add a description").click()
    Outside(ana.page, files=[PHOTO]).paste()
    ana.press("Control+Enter")
    ana.field("Write a comment").focus()
    Outside(ana.page, files=[("shot [1].png", *PHOTO[1:])]).paste()
    ana.press("Control+Enter")
    for name in ("photo.png", "shot [1].png"):
        expect(ben.find(".markdown").get_by_alt_text(name)).to_have_js_property("naturalWidth", 64)

    drawing = ("logo.svg", "image/svg+xml", b"<svg xmlns='http://www.w3.org/2000/svg'/>")
    sound = ("call.wav", "audio/wav", silence())
    Outside(ana.page, files=[drawing, sound]).hover(ana.point(ana.find(".panel-header"))).drop()
    with ben.page.expect_download():
        ben.button("logo.svg").click()
    ben.button("call.wav").click()
    expect(ben.find("dialog audio")).to_have_js_property("duration", 1)
    ben.press("ArrowRight")
    expect(ben.find("dialog img")).to_have_js_property("naturalWidth", 64)
    ana.button("Remove photo.png").click()
    expect(ben.find("dialog")).to_have_count(0)
    expect(ben.find(".markdown img")).to_have_count(1)


def test_an_archived_card_is_restored_and_takes_a_colour(ana, ben, board):
    ana.open_card("a")
    board.do(ops.move("a", "archive"))
    ana.button("Restore").click()
    ana.button("doing", ana.find(".popover")).click()
    ben.expect_cards("doing", ["a"])
    expect(ana.button("Restore")).to_be_hidden()
    ana.button("Add a cover").click()
    ana.button("green").click()
    expect(ben.item("a").locator(".color-band")).to_have_attribute("data-hue", "green")


def test_a_face_counts_what_it_leaves_out_and_each_paragraph_has_its_direction(ana, board):
    people, labels = [f"P{n}" for n in range(6)], [f"L{n}" for n in range(15)]
    board.add("$people", *people, kind="person")
    board.add("$labels", *labels, kind="label")
    board.do(ops.edit("a", assignees=people, labels=labels, description="שלום עולם\n\nHello"))
    board.do(ops.edit("b", assignees=people[:1], title="(example: www.example.org/a)"))
    expect(ana.item("a").locator(".more-tags")).to_have_text(["+3", "+2"])
    expect(ana.item("b").get_by_role("link")).to_have_attribute("href", "https://www.example.org/a")
    ana.hover("b")
    person, menu = (ana.item("b").locator(part) for part in (".avatar", ".card-tools button"))
    assert ana.point(person, across=1)[0] <= ana.point(menu, across=0)[0]
    ana.open_card("a")
    expect(ana.find(".markdown p").first).to_have_css("direction", "rtl")
    expect(ana.find(".markdown p").last).to_have_css("direction", "ltr")


def drag_from_the_desktop(person, list_id, allowed, files=(), text=None):
    """A drag that the browser itself runs. `allowed` has 1 for copy, 2 for link and 16 for move."""
    items = [{"mimeType": "text/plain", "data": text}] if text else []
    data = {"items": items, "files": [str(file) for file in files], "dragOperationsMask": allowed}
    devtools = person.page.context.new_cdp_session(person.page)
    x, y = person.point_under(list_id)
    for type in ("dragEnter", "dragOver", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": type, "x": x, "y": y, "data": data})
        person.settle()


def test_drops_from_the_desktop_land_or_say_why_not(arrive, tmp_path):
    (folder := tmp_path / "Holiday").mkdir()
    (small := tmp_path / "notes.txt").write_text("Milk")
    (large := tmp_path / "film.bin").write_bytes(bytes(40_000_000))
    with Server(tmp_path, "--board-quota", 1) as server:
        board = server.new_board(todo=[])
        ana, ben = (arrive(name).open(board.link()) for name in ("Ana", "Ben"))
        drag_from_the_desktop(ana, "todo", 16, text="Only moved")
        drag_from_the_desktop(ana, "todo", 2, text="Only linked")
        drag_from_the_desktop(ana, "todo", 1, files=[folder, small])
        expect(ana.notice).to_contain_text("“Holiday” is a folder")
        ben.expect_cards("todo", ["Only moved", "Only linked", "notes.txt"])
        expect(ben.find("[data-placeholder]")).to_have_count(0)
        drag_from_the_desktop(ana, "todo", 1, files=[large])
        expect(ana.find(".upload-status")).to_contain_text("files can take 1 MB")
