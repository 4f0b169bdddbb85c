"""The page works from the layout's cells alone. Here the layout shows one card in two of them."""

import math

import pytest
from harness import ops
from harness.server import ROOT, Server
from harness.waiting import wait_until
from playwright.sync_api import expect

EDIT = {"fields": {"done": True}}
SHOW_A_IN_DONE_TOO = """
import { layout as original } from "./layout.js?original";
export * from "./layout.js?original";
export const layout = (tree, view) => original(tree, view).map((cell) =>
    cell.heading === "done"
        ? {...cell, items: [...cell.items, "a"], drop: {...cell.drop, edit: {fields: {done: true}}}}
        : cell);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It serves the modules one by one, so that a test can replace one."""
    with Server(tmp_path_factory.mktemp("modules"), "--web-dir", ROOT / "web") as running:
        yield running


@pytest.fixture
def ana(arrive, board):
    ana = arrive()
    ana.page.route(
        "**/layout/layout.js",
        lambda route: route.fulfill(body=SHOW_A_IN_DONE_TOO, content_type="text/javascript"),
    )
    return ana.open(board.link())


def a_in(person, list_id):
    return person.item(list_id).locator('[data-item="a"]')


def test_the_focus_stays_with_the_element_that_has_it(ana, board):
    ana.item("y").focus()
    ana.press("ArrowDown")
    expect(a_in(ana, "done")).to_be_focused()
    board.do(ops.edit("a", title="Renamed"))
    expect(ana.item("a").locator(".card-title")).to_have_text(["Renamed", "Renamed"])
    ana.press("ArrowUp")
    expect(ana.item("y")).to_be_focused()


def test_a_keyboard_drag_starts_in_the_cell_that_it_was_lifted_from(ana):
    a_in(ana, "done").focus()
    ana.press("Space", "ArrowUp")
    expect(ana.item("done").locator(".gap")).to_be_visible()
    ana.press("ArrowLeft", "Escape")
    expect(a_in(ana, "done")).to_be_focused()


def test_a_hover_and_a_drop_carry_the_edit_of_their_cell(ana):
    ana.lift("b")
    ana.hover_above("y")
    expect(ana.item("done").locator(".gap")).to_be_visible()
    ana.drop()
    assert [op["edit"] for op in ana.ops] == [EDIT]
    assert [sent for sent in ana.sent if sent["type"] == "hover"][-1]["edit"] == EDIT


def test_another_persons_pointer_is_shown_in_the_cell_that_they_aim_at(ana, board):
    ben = board.join("Ben")
    ben.send(type="lift", items=["b"])
    for list_id in ["done", "todo"]:
        ben.send(type="hover", to={"in": list_id, "after": None}, at=["a", 500, 500])
        goal = ana.point(a_in(ana, list_id), across=0.5)
        expect(ana.ghost).to_be_visible()
        wait_until(lambda goal=goal: math.dist(ana.point(ana.ghost, across=0.5), goal) < 3)
