"""The card editor as a drop target."""

import pytest
from playwright.sync_api import expect

from browser.outside import NOTES, PHOTO, Outside


def test_the_cover_well_takes_one_image(ana, ben):
    ana.open_card("a")
    photo = Outside(ana.page, files=[PHOTO]).hover(ana.point(ana.find(".cover-well")))
    expect(ana.badge).to_have_text("Use as the cover")
    photo.drop()
    expect(ben.item("a").locator(".card-cover")).to_be_visible()
    ana.button("Remove the cover").click()
    expect(ben.find(".card-cover")).to_have_count(0)


def test_the_cover_well_refuses_all_else(ana):
    ana.open_card("a")
    well = ana.find(".cover-well")
    for content in ({"files": [NOTES]}, {"files": [PHOTO, PHOTO]}, {"data": {"text/plain": "Hi"}}):
        outside = Outside(ana.page, **content).hover(ana.point(well))
        expect(ana.badge).to_have_text("A cover is exactly one image.")
        outside.drop()
    ana.lift("b")
    ana.hover(well)
    expect(ana.badge).to_have_text("A cover is exactly one image.")
    ana.drop()
    assert ana.ops == []


@pytest.fixture
def subcards(ana, board):
    board.add("a", "one", "two", "three")
    ana.open_card("a")
    expect(ana.item("three")).to_be_visible()
    return ana.panel.locator(".card-title")


def test_subcards_are_reordered_dragged_out_and_dragged_in(ana, ben, board, subcards):
    ana.lift("three")
    ana.hover_above("one")
    ana.drop()
    expect(subcards).to_have_text(["three", "one", "two"])
    ana.drag_to_end("one", "doing")
    ben.expect_cards("doing", ["one"])
    ana.lift("b")
    ana.hover_above("two")
    ana.drop()
    ben.expect_cards("todo", ["a", "c"])
    assert board.children("a") == ["three", "b", "two"]


def test_a_card_dropped_on_the_header_opens(ana):
    ana.open_card("a")
    ana.lift("b")
    ana.hover(ana.find(".panel-header"))
    expect(ana.badge).to_have_text("Open")
    ana.drop()
    expect(ana.field("Title")).to_have_value("b")
    assert ana.ops == []


def test_a_file_dropped_on_the_editor_is_attached_and_keeps_its_name(ana, ben):
    name = "Отчёт 📎 «final».txt"
    for person in (ana, ben):
        person.open_card("a")
    report = Outside(ana.page, files=[(name, "text/plain", b"Figures")])
    report.hover(ana.point(ana.find(".properties").first)).drop()
    with ben.page.expect_download() as started:
        ben.button(name).click()
    assert started.value.suggested_filename == name
    assert started.value.path().read_bytes() == b"Figures"
    ben.button(f"Remove {name}").click()
    expect(ana.find(".files li")).to_have_count(0)
