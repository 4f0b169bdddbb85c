import pytest
from axe_playwright_python.sync_playwright import Axe
from harness import ops
from playwright.sync_api import expect

from browser.showcase import make_showcase

HUES = ["green", "yellow", "orange", "red", "purple", "blue", "sky", "lime", "pink", "black"]


def assert_axe_finds_nothing(person):
    # Another person's pointer can begin to fade at any moment, and has little contrast meanwhile.
    was_still = person.page.evaluate("matchMedia('(prefers-reduced-motion: reduce)').matches")
    person.page.emulate_media(reduced_motion="reduce")
    person.settle()
    results = Axe().run(person.page)
    person.page.emulate_media(reduced_motion="reduce" if was_still else "no-preference")
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(arrive, server, scheme):
    board = make_showcase(server)
    colors = [hue + shade for hue in HUES for shade in ("", "_dark")]
    board.do(ops.drop([ops.new(color, "label", color=color) for color in colors], "$labels"))
    board.do(ops.edit("referral", labels=colors[:10]))
    board.do(ops.edit("video", labels=colors[10:]))
    board.do(ops.edit("done", limit=3, template=True))
    board.do(ops.move("meetup", "archive"))
    board.do(ops.drop([ops.promise("upload", 1000)], "next"))
    ben = board.join("Ben")
    ben.send(type="lift", items=["press"])
    ana = arrive(color_scheme=scheme).open(board.link("owner"))
    ana.item("status").focus()
    ana.press("m")
    ana.field("List").select_option("done")
    ana.button("Move").click()
    expect(ana.notice).to_contain_text("is full")
    ana.button("List menu").first.click()
    assert_axe_finds_nothing(ana)

    ana.press("Escape")
    ana.open_card("pricing")
    expect(
        ana.find(
            ".comment strong",
        ).last
    ).to_be_visible()
    ana.page.get_by_role("button", name="Labels:").click()
    assert_axe_finds_nothing(ana)

    ana.button("Board menu").click()
    ana.button("Archive", ana.find(".popover")).click()
    assert_axe_finds_nothing(ana)
    ana.button("Share").click()
    expect(ana.field("Owner link")).to_be_visible()
    assert_axe_finds_nothing(ana)

    ana.page.goto(f"{server.url}/#{server.admin_key}")
    expect(ana.find(".tile").first).to_be_visible()
    assert_axe_finds_nothing(ana)


@pytest.mark.parametrize("motion, is_animated", [("no-preference", True), ("reduce", False)])
def test_a_drop_flies_into_place_unless_motion_is_reduced(arrive, board, motion, is_animated):
    ana = arrive(reduced_motion=motion).open(board.link())
    ana.lift("a")
    ana.hover_above("y")
    ana.settle()
    ana.page.evaluate(
        "() => addEventListener('pointerup', () => { window.moving = document.getAnimations() })"
    )
    ana.drop()
    assert ana.page.evaluate("window.moving.length > 0") == is_animated
    ana.expect_cards("done", ["x", "a", "y"])


def test_the_theme_can_differ_from_the_systems(ana):
    ana.find(".faces").click()
    ana.field("Theme").select_option("dark")
    ana.page.reload()
    expect(ana.find("body")).to_have_css("background-color", "rgb(17, 18, 22)")
