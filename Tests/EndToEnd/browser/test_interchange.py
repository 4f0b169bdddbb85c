"""Import on the home page, and export from a board."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from harness.uploads import stored_files, upload
from playwright.sync_api import expect

from browser.outside import Outside

OUTLINE = b"# Garden\n\n## Plant\n\n- Beans\n- Peas\n\n## Water\n\n- Roses\n"


@pytest.fixture
def admin(arrive, server):
    person = arrive()
    person.page.goto(f"{server.url}/#{server.admin_key}")
    return person


def drop_file(person, name, content):
    point = person.point(person.find(".import-zone"))
    Outside(person.page, files=[(name, "", content)]).hover(point).drop()


def board_titles(server):
    boards = server.request("GET", "/api/boards", key=server.admin_key).json["boards"]
    return [board["title"] for board in boards]


def test_a_dropped_file_shows_progress_then_a_preview_then_the_board(admin, server):
    held = []
    admin.page.route("**/api/import/preview*", lambda route: held.append(route))
    drop_file(admin, "garden.md", OUTLINE)
    expect(admin.page.get_by_role("progressbar", name="Import of garden.md")).to_be_visible()
    while not held:
        admin.settle()
    held[0].continue_()
    expect(admin.find(".import-list .card-title")).to_have_text(["Beans", "Peas", "Roses"])
    assert "Garden" not in board_titles(server)
    admin.button("Make the board").click()
    expect(admin.button("Open the board")).to_be_focused()
    expect(admin.find(".figures > div")).to_have_text(["lists2", "cards3"])
    admin.button("Open the board").click()
    expect(admin.find(".card-title")).to_have_text(["Beans", "Peas", "Roses"])


def test_the_preview_changes_how_columns_dates_and_letters_are_read(admin, server):
    with admin.page.expect_file_chooser() as opened:
        admin.button("Choose a file").click()
    sheet = "Chore,Heap,When,Helper\nPay π,Bills,03/04/2021,\nWash,Home,,Ana Lima\n".encode(
        "cp1253"
    )
    opened.value.set_files({"name": "Rent + bills.csv", "mimeType": "text/csv", "buffer": sheet})
    expect(
        admin.page.get_by_role("alert").filter(has_text="no column of card titles")
    ).to_be_visible()
    expect(admin.button("Make the board")).to_be_disabled()

    def choose(name, label):
        admin.page.get_by_role("combobox", name=name, exact=True).select_option(label=label)

    choose("Chore", "Title")
    choose("Heap", "List")
    expect(admin.find(".import-list h3")).to_have_text(["Bills1", "Home1"])
    choose("Helper", "People")
    expect(admin.find(".import-list .avatar")).to_have_attribute("aria-label", "Ana Lima")
    choose("Dates", "Day first")
    choose("Encoding", "Windows-1253")
    expect(admin.find(".import-list .card").first).to_have_text("Pay πApr 3, 2021")
    assert Axe().run(admin.page).violations_count == 0
    admin.button("Make the board").click()
    admin.button("Open the board").click()
    expect(admin.card("Pay π")).to_contain_text("Apr 3, 2021")
    assert board_titles(server).count("Rent + bills") == 1


def test_a_file_is_added_to_the_open_board_and_undone_in_one_step(ana, ben):
    titles = ben.find(".card-title")
    before = titles.all_text_contents()
    ana.button("Board menu").click()
    with ana.page.expect_file_chooser() as opened:
        ana.button("Import cards…").click()
    opened.value.set_files({"name": "garden.md", "mimeType": "text/markdown", "buffer": OUTLINE})
    ana.button("Add to this board").click()
    expect(titles).to_have_text([*before, "Beans", "Peas", "Roses"])
    expect(ana.notice).to_contain_text("Imported 3 cards.")
    ana.notice.get_by_role("button", name="Undo").click()
    expect(titles).to_have_text(before)


def test_a_wrong_file_is_told_its_cause(admin, server):
    cut_off = b'{"name": "Roadmap", "lists": [{"id": "1", "na'
    cause = server.request("POST", "/api/import", cut_off, server.admin_key).json["message"]
    drop_file(admin, "roadmap.json", cut_off)
    expect(admin.find(".import-outcome")).to_have_text(f"roadmap.json was not imported. {cause}")


def test_a_board_is_exported_in_each_format(ana, board):
    for name, extension in {"JSON": "json", "CSV": "csv", "Markdown": "md"}.items():
        ana.button("Board menu").click()
        with ana.page.expect_download() as started:
            ana.button(f"Export as {name}").click()
        assert started.value.suggested_filename == f"Launch.{extension}"
        expected = board.request("GET", f"/export?format={name.lower()}").body
        assert started.value.path().read_bytes() == expected


def test_an_export_names_the_files_that_the_server_has_lost(arrive, own_server):
    board = own_server.new_board(todo=["a"])
    upload(board, "file", b"Minutes", into="a", name="Café, May.txt")
    for stored in stored_files(own_server):
        stored.unlink()
    ana = arrive().open(board.link())
    ana.button("Board menu").click()
    with ana.page.expect_download():
        ana.button("Export as JSON").click()
    expect(ana.notice).to_contain_text("The export lacks 1 attached file")
    expect(ana.notice.locator("blockquote")).to_have_text("Café, May.txt")
