import pytest
from harness import ops
from playwright.sync_api import expect


def test_a_remote_drag_is_over_the_same_card_at_any_window_size_and_shifts_nothing(arrive, board):
    board.do(ops.edit("x", title="A title that is long enough to wrap differently when narrow"))
    ana = arrive("Ana", viewport={"width": 1500, "height": 900}).open(board.link())
    ben = arrive("Ben", viewport={"width": 300, "height": 500}).open(board.link("viewer"))
    ben.item("y").evaluate("card => card.scrollIntoView({inline: 'center'})")
    box = ben.item("y").bounding_box()
    ana.lift("a")
    ana.hover("y", down=0.8)
    ben.page.wait_for_function(
        """([x, y]) => {
            const ghost = document.querySelector("[data-drag-of]")?.getBoundingClientRect();
            return ghost && Math.hypot(ghost.x + ghost.width / 2 - x, ghost.y + ghost.height / 2 - y) < 3;
        }""",
        arg=ben.point("y", down=0.8),
    )
    expect(ben.ghost).to_be_visible()
    assert ben.point(ben.find(".marker"))[1] == pytest.approx(box["y"] + box["height"], abs=5)
    assert ben.item("y").bounding_box() == box


def test_a_remote_drag_glides_between_updates(ana, board):
    ben = board.join("Ben")
    ben.send(type="lift", items=["a"])
    ben.send(type="hover", to=None, at=["a", 500, 500])
    expect(ana.ghost).to_contain_text("Ben")
    places = ana.ghost.evaluate_handle(
        """(ghost) => {
            const places = new Set();
            new MutationObserver(() => places.add(ghost.style.transform)).observe(ghost, {attributes: true});
            return places;
        }"""
    )
    ben.send(type="hover", to=None, at=["y", 500, 500])
    ana.page.wait_for_function("places => places.size > 5", arg=places)


def test_a_card_held_by_two_people_shows_both(ana, board):
    for name in ("Ben", "Mei"):
        peer = board.join(name)
        peer.send(type="lift", items=["a"])
        expect(ana.find(f'[data-drag-of="{peer.id}"]')).to_contain_text(name)
    expect(ana.item("a").locator(".name-tag")).to_have_text(["Ben", "Mei"])
    peer.close()
    ana.lift("a")
    expect(ana.item("a").locator(".name-tag")).to_have_text(["Ben", "You"])


def test_a_drag_that_is_off_screen_shows_at_the_edge(arrive, board):
    board.add("todo", *(f"card{number}" for number in range(200)))
    ana = arrive(viewport={"width": 500, "height": 500}).open(board.link())
    ben = board.join("Ben")
    ben.send(type="lift", items=["a"])
    for edge, list_id, card in [("right", "done", "y"), ("bottom", "todo", "card150")]:
        ben.send(type="hover", to={"in": list_id, "after": card})
        expect(ana.ghost).to_have_attribute("data-edge", edge)
        expect(ana.ghost.locator(".name-tag")).to_be_in_viewport(ratio=1)


def test_of_hundreds_of_drags_some_are_drawn_and_the_rest_counted(ana, board):
    peers = [board.join(f"Peer {number}") for number in range(200)]
    for peer in peers:
        peer.send(type="lift", items=["a"])
    expect(ana.find(".more-drags")).to_have_text("176 more dragging")
    expect(ana.ghost).to_have_count(24)
    expect(ana.find(".faces")).to_have_attribute("aria-label", "You are Ana. 201 here. Settings")
    for peer in peers:
        peer.close()


def test_a_card_moved_while_held_can_be_copied_instead(ana, ben):
    ana.lift("a")
    ana.hover_end_of("doing")
    ben.drag_to_end("a", "done")
    expect(ana.badge).to_have_text("Ben moved “a” to done.")
    expect(ana.announcement).to_contain_text("Ben moved “a” to done.")
    ana.drop()
    assert ana.ops == []
    ana.button("Copy instead").click()
    ben.expect_cards("doing", ["a"])
    ben.expect_cards("done", ["x", "y", "a"])


def test_a_race_lost_on_the_wire_takes_the_card_back_and_says_who_won(remote_ana, proxy, board):
    ana = remote_ana
    proxy.go_down()
    ana.drag_to_end("a", "doing")
    board.do(ops.move("a", "done"), name="Ben")
    proxy.is_down = False
    expect(ana.notice).to_contain_text("Ben moved “a” to done.")
    ana.expect_cards("done", ["x", "y", "a"])
    ana.button("Move anyway").click()
    ana.expect_cards("doing", ["a"])
    assert board.children("doing") == ["a"]


def test_of_a_stack_only_the_card_that_was_taken_stays_behind(ana, board):
    for id in "ab":
        ana.item(id).click(modifiers=["Control"])
    ana.lift("a")
    ana.hover_end_of("doing")
    board.do(ops.move("b", "archive"), name="Ben")
    expect(ana.badge).to_have_text("Ben archived “b”.")
    ana.drop()
    ana.expect_cards("doing", ["a"])
    expect(ana.notice).to_contain_text("Ben archived “b”.")


def test_a_remote_change_does_not_break_a_drag(ana, board):
    ana.lift("a")
    ana.hover_end_of("done")
    board.do(ops.move("y", "todo", after=None))
    board.do(ops.edit("a", title="Renamed"))
    expect(ana.item("a")).to_have_text("Renamed")
    ana.drop()
    ana.expect_cards("done", ["x", "Renamed"])


def test_a_remote_change_leaves_focus_draft_and_scroll_position_alone(ana, board):
    board.add("todo", *(f"card{number}" for number in range(300)))
    expect(ana.item("card0")).to_be_visible()
    ana.button("Add a card", ana.item("todo")).click()
    ana.keyboard.type("Half a thou")
    ana.item("todo").locator(".list-scroller").evaluate("list => { list.scrollTop = 4500 }")
    place = ana.point("card105")
    board.do(ops.drop([ops.new(f"new{number}") for number in range(50)], "todo", after=None))
    board.do(ops.move("todo", "board", after="doing"))
    expect(ana.find(".list-title")).to_have_text(["doing", "todo", "done"])
    assert ana.point("card105")[1] == place[1]
    ana.keyboard.type("ght\n")
    expect(ana.card("Half a thought")).to_be_in_viewport()


def test_lists_keep_their_scroll_positions_when_someone_reorders_them(ana, board):
    board.add("done", *(f"card{number}" for number in range(40)))
    ana.item("card39").scroll_into_view_if_needed()
    _, height = ana.point("card39")
    board.do(ops.move("done", "board", after=None))
    expect(ana.find(".list-title")).to_have_text(["done", "todo", "doing"])
    assert ana.point("card39")[1] == height


def test_a_rename_survives_its_card_being_moved(ana, board):
    ana.item("a").focus()
    ana.keyboard.type("eNew ")
    board.do(ops.move("a", "doing"))
    ana.expect_cards("doing", ["a"])
    ana.keyboard.type("name\n")
    ana.expect_cards("doing", ["New name"])


def test_enter_during_a_composition_does_not_submit(ana):
    ana.button("Add a card", ana.item("doing")).click()
    session = ana.page.context.new_cdp_session(ana.page)
    composition = {"text": "にほん", "selectionStart": 3, "selectionEnd": 3}
    session.send("Input.imeSetComposition", composition)
    enter = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    session.send("Input.dispatchKeyEvent", enter)
    session.send("Input.insertText", {"text": "日本"})
    assert ana.ops == []
    ana.press("Enter")
    ana.expect_cards("doing", ["日本"])


def test_people_see_who_is_here_and_can_change_their_names(arrive, board, ana):
    guest = arrive(name=None).open(board.link())
    expect(ana.find('.face[title^="Guest "]')).to_be_visible()
    guest.find(".faces").click()
    guest.keyboard.type("Mei\n")
    expect(ana.find('.face[title="Mei"]')).to_be_visible()
    guest.page.close()
    expect(ana.find(".face")).to_have_count(1)
