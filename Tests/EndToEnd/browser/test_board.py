"""Filters, undo, the archive, and boards too large to draw whole."""

from harness import ops
from harness.uploads import upload
from playwright.sync_api import expect


def choose_filters(person, *names):
    person.page.get_by_role("button", name="Filter").click()
    for name in names:
        person.page.get_by_role("checkbox", name=name).click()
    person.press("Escape")


def open_archive(person):
    person.button("Board menu").click()
    person.button("Archive").click()


def test_search_and_filters_narrow_one_persons_view(ana, ben, board):
    board.do(ops.drop([ops.new("bug", "label")], "$labels"))
    board.do(ops.drop([ops.new("mei", "person")], "$people"))
    board.do(ops.edit("a", title="Café menu", labels=["bug"], due="2001-01-01"))
    board.do(ops.edit("b", labels=["bug"], assignees=["mei"]))
    ana.keyboard.type("/CAFE")
    shown = ana.find(".card-title")
    expect(shown).to_have_text(["Café menu"])
    expect(ana.item("todo").locator(".list-count")).to_have_text("1 of 3")
    ana.button("Clear").click()
    choose_filters(ana, "bug")
    expect(shown).to_have_text(["Café menu", "b"])
    choose_filters(ana, "mei")
    expect(shown).to_have_text(["b"])
    ana.button("Clear").click()
    choose_filters(ana, "Overdue")
    expect(shown).to_have_text(["Café menu"])
    ben.drag_to_end("a", "doing")
    ana.expect_cards("doing", ["Café menu"])


def test_filtered_a_drop_lands_by_its_visible_neighbour_and_a_new_card_at_the_end(ana, ben, board):
    for id in "bx":
        board.do(ops.edit(id, description="wanted"))
    ana.field("Search cards").fill("wanted")
    expect(ana.find(".card-title")).to_have_text(["b", "x"])
    ana.lift("x")
    ana.hover_above("b")
    ana.drop()
    ben.expect_cards("todo", ["a", "x", "b", "c"])
    ana.button("Add a card", ana.item("todo")).click()
    ana.keyboard.type("Fresh\n")
    ben.expect_cards("todo", ["a", "x", "b", "c", "Fresh"])
    ana.expect_cards("todo", ["x", "b", "Fresh"])


def test_undo_and_redo_by_key_and_from_the_notice(ana, ben):
    ana.drag_to_end("b", "doing")
    ben.expect_cards("doing", ["b"])
    ana.press("Control+z")
    ana.notice.hover()
    ben.expect_cards("todo", ["a", "b", "c"])
    ana.button("Redo", ana.notice).click()
    ben.expect_cards("doing", ["b"])
    ana.button("Undo", ana.notice).click()
    ben.expect_cards("doing", [])
    ana.press("Control+Shift+z")
    ben.expect_cards("doing", ["b"])


def test_an_undo_never_takes_back_what_someone_else_did_since(ana, board):
    ana.drag_to_end("b", "doing")
    ana.expect_cards("doing", ["b"])
    board.do(ops.move("b", "done"), name="Ben")
    ana.press("Control+z")
    expect(ana.notice).to_have_text("Ben moved “b” to “done” first.")
    ana.expect_cards("done", ["x", "y", "b"])


def test_the_archive_restores_cards_and_lists(ana, ben, board):
    board.do(ops.drop([{"move": "a"}, {"move": "done"}], "archive"))
    open_archive(ana)
    rows = ana.find(".archived li")
    ana.button("Restore", rows.filter(has_text="list with 2 cards")).click()
    ben.expect_cards("done", ["x", "y"])
    ana.button("Restore").click()
    ana.button("doing", ana.find(".popover")).click()
    ben.expect_cards("doing", ["a"])
    expect(ana.panel).to_contain_text("The archive is empty")


def test_deleting_for_good_takes_the_files_and_the_text_in_the_activity(ana, ben, board):
    board.do(ops.edit("a", title="Secret plan"))
    file = upload(board, "file", b"Secret figures", into="a")
    board.do(ops.move("a", "archive"))
    ben.button("Board menu").click()
    ben.button("Activity").click()
    expect(ben.panel).to_contain_text("Secret plan")
    open_archive(ana)
    ana.button("Delete Secret plan for good").click()
    ana.button("Delete for good").click()
    expect(ben.panel).not_to_contain_text("Secret plan")
    assert board.request("GET", f"/files/{file['id']}").status == 404


def test_of_ten_thousand_cards_only_those_in_view_are_drawn(arrive, board):
    board.add("doing", *(f"card{number}" for number in range(10_000)))
    ana = arrive().open(board.link())
    assert ana.find(".card").count() < 60
    ana.item("card0").focus()
    ana.press("End")
    expect(ana.item("card9999")).to_be_in_viewport(ratio=1)
    ana.lift("a")
    ana.hover_above("card9998")
    ana.drop()
    expect(ana.find("[data-pending]")).to_have_count(0)
    assert board.children("doing")[-3:] == ["a", "card9998", "card9999"]
    assert ana.find(".card").count() < 60
    ana.field("Search cards").fill("card5432")
    expect(ana.find(".card-title")).to_have_text(["card5432"])


def test_unknown_messages_and_kinds_are_ignored(arrive, board):
    def with_a_poll(text):
        return text.replace('"kind":"card","title":"b"', '"kind":"poll"')

    def snapshot_from_a_later_server(route):
        response = route.fetch()
        route.fulfill(response=response, body=with_a_poll(response.text()))

    def from_a_later_server(socket):
        server = socket.connect_to_server()

        def relay(message):
            socket.send('{"type": "weather", "sunny": true}')
            socket.send(with_a_poll(message))

        server.on_message(relay)

    ana = arrive()
    ana.page.route(f"**/api/boards/{board.id}", snapshot_from_a_later_server)
    ana.page.route_web_socket("**/socket", from_a_later_server)
    ana.open(board.link())
    ana.expect_cards("todo", ["a", "c"])
    ana.drag_to_end("x", "todo")
    ana.expect_cards("todo", ["a", "c", "x"])
    assert board.children("todo") == ["a", "b", "c", "x"]


def test_the_mouse_pulls_the_board_sideways_by_its_background(arrive, board):
    ana = arrive(viewport={"width": 800, "height": 600}).open(board.link())
    ana.mouse.move(600, 500)
    ana.mouse.down()
    ana.mouse.move(450, 500)
    expect(ana.find(".board")).to_have_js_property("scrollLeft", 150)
