"""A card's details, each with a second person watching."""

from datetime import UTC, datetime

import pytest
from harness import ops
from playwright.sync_api import expect


@pytest.fixture
def both_open(ana, ben):
    for person in (ana, ben):
        person.open_card("a")


def press_property(person, name):
    person.page.get_by_role("button", name=f"{name}:").click()


def test_titles_are_renamed_and_stay_text(ana, ben):
    markup = "<img src=x onerror=alert(1)> & <b>bold</b>"
    ana.button("todo").click()
    ana.keyboard.type("Later\n")
    ana.button("Launch").click()
    ana.keyboard.type("Relaunch\n")
    ana.open_card("a")
    ana.field("Title").fill(markup)
    ana.press("Enter")
    ben.expect_cards("todo", [markup, "b", "c"])
    expect(ben.button("Later")).to_be_visible()
    expect(ben.page).to_have_title("Relaunch · Liftboard")


def test_a_description_is_markdown_with_no_raw_html_and_only_safe_links(ana, ben, both_open):
    ana.button("Add a description").click()
    ana.field("Description").fill(
        "**Bold** [good](https://example.org) [bad](javascript:alert(1)) <img src=x> "
        "![chart](https://example.org/chart.png)"
    )
    ana.press("Control+Enter")
    rendered = ben.find(".markdown")
    expect(rendered.locator("strong")).to_have_text("Bold")
    expect(rendered.locator('a[href^="https://example.org"]')).to_have_text(["good", "chart"])
    expect(rendered.locator('img, [href^="javascript"]')).to_have_count(0)


def test_the_second_of_two_writers_sees_both_texts_and_loses_nothing(ana, ben, board, both_open):
    for person, text in [(ana, "Ana's words"), (ben, "Ben's words")]:
        person.button("Add a description").click()
        person.keyboard.type(text)
    ana.button("Save").click()
    expect(ben.find(".rival")).to_contain_text("Ana's words")
    expect(ben.field("Description")).to_be_focused()
    ben.button("Save").click()
    expect(ben.notice.locator("blockquote")).to_have_text(["Ana's words", "Ben's words"])
    ben.button("Keep both").click()
    expect(ana.find(".markdown p")).to_have_text(["Ana's words", "Ben's words"])


def test_closing_a_card_saves_what_was_being_written(ana, ben):
    ana.open_card("a")
    ana.button("Add a description").click()
    ana.keyboard.type("Unsaved")
    ana.button("Close the panel").click()
    expect(ben.item("a").get_by_label("Has a description")).to_be_visible()


def test_a_label_is_made_given_recoloured_and_taken_away(ana, ben):
    ana.item("a").focus()
    ana.keyboard.type("lUrgent\n")
    label = ben.item("a").locator(".label")
    expect(label).to_have_text("Urgent")
    ana.button("Edit Urgent").click()
    ana.field("Name").fill("Now")
    ana.field("red").check()
    ana.button("Save").click()
    expect(label).to_have_text("Now")
    expect(label).to_have_attribute("data-hue", "red")
    ana.page.get_by_role("checkbox", name="Now").uncheck()
    expect(label).to_have_count(0)


def test_a_browser_remembers_who_its_person_is(ana, ben, board):
    ana.open_card("a")
    press_property(ana, "People")
    ana.button("Assign me").click()
    expect(ben.item("a").get_by_label("Ana", exact=True)).to_be_visible()
    [person] = board.children("$people")
    board.do(ops.edit(person, title="Ana Ruiz"))
    ana.page.reload()
    ana.item("b").press("a")
    expect(ben.item("b").get_by_label("Ana Ruiz")).to_be_visible()
    assert board.children("$people") == [person]


def test_a_date_is_the_same_day_in_every_time_zone_and_a_time_is_not(arrive, board):
    ana = arrive("Ana", timezone_id="Pacific/Honolulu")
    ben = arrive("Ben", timezone_id="Asia/Tokyo")
    for person in (ana, ben):
        person.page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
        person.open(board.link())
    ana.open_card("a")
    press_property(ana, "Due")
    ana.field("Date").fill("2027-03-01")
    ana.button("Save").click()
    expect(ana.item("a").get_by_label("Due Mar 1", exact=True)).to_be_visible()
    expect(ben.item("a").get_by_label("Overdue since Mar 1", exact=True)).to_be_visible()
    press_property(ana, "Due")
    ana.field("Time, if any").fill("15:00")
    ana.button("Save").click()
    expect(ben.item("a")).to_contain_text("Mar 2, 10:00 AM")


def test_custom_fields_a_link_and_subcard_progress(ana, ben, both_open):
    ana.button("Add a field").click()
    ana.field("Name").fill("Size")
    ana.field("Value").fill("Large")
    ana.press("Enter")
    expect(ben.field("Size")).to_have_value("Large")
    ben.field("Size").fill("Small")
    ben.field("Link").fill("example.org/spec")
    ben.press("Enter")
    expect(ana.field("Size")).to_have_value("Small")
    expect(ana.page.get_by_label("Open the link")).to_have_attribute(
        "href", "https://example.org/spec"
    )
    ana.button("Add a subcard").click()
    ana.keyboard.type("Draft\nReview\n")
    ben.button("Done", ben.card("Draft")).click()
    expect(ana.item("a")).to_contain_text("1/2")


def test_comments_are_paged_and_live(ana, ben, board):
    for number in range(35):
        board.do({"kind": "comment", "item": "a", "text": f"Remark {number}"}, name="Mei")
    for person in (ana, ben):
        person.open_card("a")
    comments = ben.find(".comment")
    expect(comments).to_have_count(30)
    ben.button("Show older").click()
    expect(comments.last).to_contain_text("Remark 0")
    ana.field("Write a comment").fill("Looks *good*")
    ana.button("Comment").click()
    expect(comments.first.locator("em")).to_have_text("good")
    expect(ben.item("a").get_by_label("36 comments")).to_be_visible()
    ana.button("Delete the comment by Ana").click()
    ana.button("Delete").click()
    expect(comments).to_have_count(35)


def test_an_unsent_comment_waits_for_its_card_to_be_opened_again(ana):
    ana.open_card("a")
    ana.field("Write a comment").fill("On second thoughts")
    ana.page.reload()
    expect(ana.field("Write a comment")).to_have_value("On second thoughts")


def test_activity_is_live_for_a_card_and_for_the_board(ana, ben, board):
    ana.open_card("a")
    ana.button("Activity").click()
    ben.button("Board menu").click()
    ben.button("Activity").click()
    board.do(ops.move("a", "done"), name="Mei")
    board.do(ops.move("b", "done"), name="Mei")
    expect(ben.find(".activity").first).to_contain_text("Mei moved “b”")
    expect(ana.find(".activity").first).to_contain_text("Mei moved “a”")


def test_a_link_to_a_card_has_no_key_and_opens_it(arrive, board):
    ana = arrive(permissions=["clipboard-read"]).open(board.link())
    ana.item("y").click(button="right")
    ana.button("Copy link").click()
    link = ana.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{board.server.url}/b/{board.id}?card=y"
    ana.open(link)
    expect(ana.field("Title")).to_have_value("y")
    stranger = arrive("Ben")
    stranger.page.goto(link)
    expect(stranger.page.get_by_role("heading")).to_have_text("This link has no key")


def test_a_viewer_reads_a_card_and_can_change_nothing(arrive, board):
    board.do(ops.edit("a", description="For all to read"))
    viewer = arrive().open(board.link("viewer"))
    viewer.open_card("a")
    expect(viewer.panel).to_contain_text("For all to read")
    expect(viewer.field("Title")).not_to_be_editable()
    viewer.item("b").focus()
    viewer.press("d", "Delete", "n", "e")
    assert viewer.ops == []
    expect(viewer.page.get_by_role("button", name="Add a")).to_have_count(0)


def test_two_people_edit_different_custom_fields_at_once(ana, ben, board, both_open):
    board.do(ops.edit("a", custom={"Size": "S", "Client": "None yet"}))
    ana.field("Size").fill("L")
    ben.field("Client").fill("Acme")
    ben.press("Enter")
    expect(ana.field("Client")).to_have_value("Acme")
    ana.press("Enter")
    expect(ben.field("Size")).to_have_value("L")
    expect(ben.field("Client")).to_have_value("Acme")


def test_saving_a_custom_field_anyway_leaves_the_other_fields(remote_ana, proxy, ben, board):
    board.do(ops.edit("a", custom={"Size": "S"}))
    for person in (remote_ana, ben):
        person.open_card("a")
    proxy.go_down()
    remote_ana.field("Size").fill("L")
    remote_ana.press("Enter")
    board.do(ops.edit("a", custom={"Size": "M", "Client": "Acme"}))
    proxy.is_down = False
    remote_ana.button("Save anyway").click()
    expect(ben.field("Size")).to_have_value("L")
    expect(ben.field("Client")).to_have_value("Acme")


def test_a_picker_takes_the_lit_row_and_escape_closes_only_the_picker(ana, ben, board):
    board.add("$people", "Joanna", "Ann", kind="person")
    board.add("$labels", "Debug", kind="label")
    ana.open_card("a")
    lit = ana.find("[data-lit]:visible")
    press_property(ana, "Labels")
    ana.keyboard.type("Bug")
    expect(lit).to_have_text("Add “Bug”")
    ana.press("Enter", "Escape")
    expect(ben.item("a").locator(".label")).to_have_text("Bug")
    press_property(ana, "People")
    ana.keyboard.type("ann")
    expect(lit).to_have_text("Ann")
    ana.press("Enter")
    expect(ben.item("a").locator(".avatar")).to_have_accessible_name("Ann")
    ana.page.get_by_role("checkbox", name="Joanna").focus()
    board.do(ops.move("Joanna", "archive"))
    expect(ana.find("body")).to_be_focused()
    ana.press("Escape")
    expect(ana.find(".popover")).to_have_count(0)
    expect(ana.field("Title")).to_be_visible()


def test_back_closes_the_card_and_then_leaves_the_board(ana, board):
    ana.open_card("a")
    ana.item("b").click()
    ana.page.go_back()
    expect(ana.panel).to_be_hidden()
    expect(ana.page).to_have_url(f"{board.server.url}/b/{board.id}")
    ana.page.go_forward()
    expect(ana.field("Title")).to_have_value("b")
    ana.press("Escape")
    ana.open_card("c")
    ana.button("Close the panel").click()
    ana.page.evaluate("history.back()")
    ana.page.wait_for_url("about:blank")
