from harness.waiting import wait_until
from playwright.sync_api import expect


def test_arrows_move_the_focus(ana):
    for key, focused in [
        ("ArrowDown", ana.item("a")),
        ("End", ana.item("c")),
        ("ArrowRight", ana.button("doing")),
        ("ArrowRight", ana.button("done")),
        ("ArrowDown", ana.item("x")),
        ("ArrowUp", ana.button("done")),
    ]:
        ana.press(key)
        expect(focused).to_be_focused()


def test_a_whole_drag_is_announced_step_by_step_and_the_focus_follows(ana, ben):
    ana.item("a").focus()
    for key, words in [
        ("Space", "Lifted “a”. Arrows aim, Enter drops, Escape cancels. todo, position 1 of 3."),
        ("ArrowDown", "todo, position 2 of 3."),
        ("ArrowRight", "doing, position 1 of 1."),
        ("ArrowRight", "done, position 1 of 3."),
        ("ArrowDown", "done, position 2 of 3."),
    ]:
        ana.press(key)
        expect(ana.announcement).to_have_text(words)
    expect(ben.ghost).to_contain_text("Ana")
    ana.press("Enter")
    expect(ana.announcement).to_have_text("Dropped “a”: done, position 2 of 3.")
    ben.expect_cards("done", ["x", "a", "y"])
    expect(ana.item("a")).to_be_focused()


def test_escape_cancels_and_keeps_the_focus(ana):
    ana.item("b").focus()
    ana.press("Space", "ArrowRight", "Escape")
    expect(ana.announcement).to_have_text("Nothing was moved.")
    expect(ana.item("b")).to_be_focused()
    assert ana.ops == []


def test_keys_add_copy_nest_and_archive(ana, board):
    ana.item("a").focus()
    ana.press("Space", "a", "c", "ArrowRight", "Space")
    ana.expect_cards("doing", ["a", "b"])
    ana.item("b").focus()
    ana.press("Space", "i", "Enter")
    ana.expect_cards("todo", ["a", "c"])
    expect(ana.item("a")).to_be_focused()
    wait_until(lambda: board.children("a") == ["b"])
    ana.press("Space", "Delete", "Enter")
    ana.expect_cards("todo", ["c"])
    expect(ana.item("c")).to_be_focused()


def test_a_selection_and_a_list_are_dragged_by_keys(ana):
    ana.item("a").focus()
    ana.press("Shift+ArrowDown", "Space", "ArrowRight", "Enter")
    ana.expect_cards("doing", ["a", "b"])
    ana.button("todo").focus()
    ana.press("Space", "ArrowRight", "Space")
    expect(ana.find(".list[data-item] .list-title")).to_have_text(["doing", "todo", "done"])
    expect(ana.button("todo")).to_be_focused()
    expect(ana.find(".popover")).to_have_count(0)


def test_the_move_to_menu_moves_without_a_drag(ana, ben):
    ana.item("a").click(button="right")
    ana.button("Move to…").click()
    ana.field("List").select_option("done")
    ana.field("Position").fill("2")
    ana.press("Enter")
    ben.expect_cards("done", ["x", "a", "y"])
    expect(ana.item("a")).to_be_focused()


def test_the_focus_follows_a_card_that_someone_else_moves(ana, ben):
    ana.item("a").focus()
    ben.drag_to_end("a", "doing")
    ana.expect_cards("doing", ["a"])
    expect(ana.item("a")).to_be_focused()


def test_a_card_is_opened_and_closed_by_keys(ana):
    ana.item("b").focus()
    ana.press("Enter")
    expect(ana.field("Title")).to_have_value("b")
    ana.press("Escape")
    expect(ana.item("b")).to_be_focused()


def test_the_question_mark_lists_the_keys(ana):
    ana.press("?")
    expect(ana.page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Lift")
