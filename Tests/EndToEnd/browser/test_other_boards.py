"""Templates, duplicates, and moving cards from one board to another."""

from harness import ops
from playwright.sync_api import expect

from browser.test_accessibility import assert_axe_finds_nothing


def test_cards_move_to_another_board_once_even_if_the_answer_is_lost(arrive, server, board):
    other = server.new_board(inbox=[], later=["z"])
    other.do(ops.edit("board", title="Roadmap"))
    board.do({"kind": "comment", "item": "a", "text": "Next quarter"})
    ana = arrive().open(other.link()).open(board.link())
    ben = arrive("Ben").open(other.link())
    for card in "ab":
        ana.item(card).click(modifiers=["Control"])
    ana.button("Move to another board…").click()
    ana.field("List").select_option("later")
    assert_axe_finds_nothing(ana)

    def lose_answer(route):
        route.fetch()
        route.abort()

    # The page itself tries again for a few seconds, and then leaves it to her.
    ana.page.route("**/transfers", lose_answer)
    ana.button("Move").click()
    expect(ana.find("dialog [role=alert]")).to_have_text("The server could not be reached.")
    ana.page.unroute("**/transfers")
    ana.button("Move").click()
    expect(ana.notice).to_contain_text("Moved 2 cards to Roadmap.")
    ana.expect_cards("todo", ["c"])
    ben.expect_cards("later", ["z", "a", "b"])
    expect(ben.card("a").get_by_label("1 comment")).to_be_visible()


def test_a_board_starts_from_a_template_and_is_duplicated(arrive, own_server):
    ana = arrive()
    ana.page.goto(f"{own_server.url}/#{own_server.admin_key}")
    ana.page.get_by_placeholder("Name a new board").fill("Retro")
    ana.field("Template").select_option("retrospective")
    ana.button("Create board").click()
    expect(ana.find(".list-title").nth(2)).to_be_visible()
    titles, original = ana.find(".list-title").all_inner_texts(), ana.page.url

    ana.button("Board menu").click()
    ana.button("Duplicate the board…").click()
    ana.button("Duplicate").click()
    expect(ana.find("h1")).to_have_text("Copy of Retro")
    expect(ana.find(".list-title")).to_have_text(titles)
    assert ana.page.url != original
