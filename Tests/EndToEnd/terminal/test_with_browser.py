import pytest
from browser.chromium import launch_chromium, new_context
from browser.person import Person
from playwright.sync_api import expect

from terminal.window import ENTER, ESCAPE


@pytest.fixture(scope="module")
def chromium():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def cy(chromium, board):
    with new_context(chromium, "Cy") as context:
        yield Person(context.new_page()).open(board.link())


def test_a_terminal_and_a_browser_see_each_others_drags(ana, cy):
    ana.press(" l")
    expect(cy.ghost).to_contain_text("Ana")
    ana.press(ESCAPE)
    expect(cy.ghost).to_have_count(0)

    cy.lift("b")
    cy.hover_end_of("doing")
    ana.sees("Cy is moving “b” to “doing”")
    cy.drop()
    ana.shows(doing=["b"])


@pytest.mark.parametrize("first", ["Ana", "Ben", "Cy"])
def test_two_terminals_and_a_browser_race_for_a_card(user, board, ana, cy, first):
    ben = user.tui(board.link(), "Ben")
    ana.press(" l")
    ben.press(" ll")
    cy.lift("a")
    cy.hover_end_of("todo")
    ana.sees("▸ Cy")
    ana.sees("▸ Ben")

    drops = {"Ana": lambda: ana.press(ENTER), "Ben": lambda: ben.press(ENTER), "Cy": cy.drop}
    seq = board.snapshot()["seq"]
    drops.pop(first)()
    ana.until(lambda: board.snapshot()["seq"] > seq)
    for drop in drops.values():
        drop()

    lists = {"todo": ["b", "c"], "doing": [], "done": ["x", "y"]} | {
        "Ana": {"doing": ["a"]},
        "Ben": {"done": ["a", "x", "y"]},
        "Cy": {"todo": ["b", "c", "a"]},
    }[first]
    for name, terminal in ("Ana", ana), ("Ben", ben):
        if name != first:
            terminal.sees(f"{first} moved “a”")
        terminal.shows(**lists)
    if first != "Cy":
        expect(cy.notice).to_contain_text(f"{first} moved “a”")
    for name, cards in lists.items():
        cy.expect_cards(name, cards)
    assert board.snapshot()["seq"] == seq + 1
