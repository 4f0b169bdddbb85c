"""The main job, from an empty server to a restart."""

from harness.board import Board
from playwright.sync_api import expect


def test_two_people_race_for_a_card_and_lose_nothing_when_the_server_is_killed(arrive, own_server):
    ana = arrive("Ana")
    ana.page.goto(f"{own_server.url}/#{own_server.admin_key}")
    ana.field("Title of the new board").fill("Launch")
    ana.button("Create board").click()
    ana.button("Add a list").click()
    ana.keyboard.type("To do\nDoing\nDone\n")
    ana.press("Escape")
    ana.button("Add a card").first.click()
    ana.keyboard.type("Write the copy\n")
    ana.press("Escape")
    ana.wait_for_empty_outbox()
    ana.button("Share").click()
    link = ana.field("Editor link").input_value()
    ana.press("Escape")

    ben = arrive("Ben").open(link)
    id, key = link.rsplit("/", 1)[1].split("#")
    board = Board(own_server, id, {"editor": key})
    todo, doing, done = board.children("board")
    [card] = board.children(todo)

    ana.lift(card)
    ana.hover_end_of(doing)
    ben.lift(card)
    ben.hover_end_of(done)
    expect(ben.ghost).to_contain_text("Ana")
    expect(ana.ghost).to_contain_text("Ben")
    ana.drop()
    expect(ben.badge).to_have_text("Ana moved “Write the copy” to Doing.")
    ben.drop()
    expect(ben.notice).to_contain_text("Ana moved “Write the copy” to Doing.")
    ben.button("Move anyway").click()
    ana.expect_cards(done, ["Write the copy"])

    own_server.kill()
    ben.expect_connection("offline")
    ben.drag_to_end(card, todo)
    own_server.start()
    for person in (ana, ben):
        person.expect_cards(todo, ["Write the copy"])
    assert board.children(todo) == [card]
