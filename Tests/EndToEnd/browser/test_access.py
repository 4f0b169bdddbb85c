"""Keys: where they are kept, who may share and replace them, and the admin link."""

from playwright.sync_api import expect

SHUT_OUT = "This link does not open a board"


def test_the_key_leaves_the_address_and_the_home_page_lists_the_board(remote_ana, proxy, board):
    ana = remote_ana
    assert ana.page.evaluate("isSecureContext") is False
    assert ana.page.url == f"{proxy.url}/b/{board.id}"
    ana.page.get_by_role("link", name="All boards").click()
    expect(ana.page).to_have_url(f"{proxy.url}/")
    expect(ana.button("Create board")).to_have_count(0)
    ana.page.get_by_role("link", name="Launch").click()
    ana.expect_cards("todo", ["a", "b", "c"])


def test_an_editor_can_share_only_the_editor_link(ana, board):
    ana.button("Share").click()
    expect(ana.find("dialog input")).to_have_value(board.link("editor"))
    expect(ana.button("Replace…")).to_have_count(0)


def replace_link(owner, role):
    owner.button("Replace…", owner.page.get_by_role("group", name=f"For {role}s")).click()
    owner.button("Replace the link").click()
    expect(owner.find("dialog [role=status]")).to_contain_text(f"{role.title()} link replaced")
    return owner.field(f"{role.title()} link").input_value()


def test_an_owner_replaces_links_and_stays_on_the_board(arrive, ben, board):
    owner = arrive().open(board.link("owner"))
    owner.button("Share").click()
    expect(owner.field("Viewer link")).to_have_value(board.link("viewer"))
    new_link = replace_link(owner, "editor")
    expect(ben.page.get_by_role("heading")).to_have_text([SHUT_OUT])
    ben.open(new_link)

    assert replace_link(owner, "owner") != board.link("owner")
    owner.expect_connection("online")
    owner.page.reload()
    expect(owner.item("a")).to_be_visible()
    owner.drag_to_end("a", "doing")
    ben.expect_cards("doing", ["a"])


def test_an_owner_deletes_the_board(arrive, ben, board):
    owner = arrive().open(board.link("owner"))
    owner.button("Board menu").click()
    owner.button("Delete the board…").click()
    owner.button("Delete the board").click()
    expect(ben.page.get_by_role("heading")).to_have_text([SHUT_OUT])
    expect(owner.page).to_have_url(f"{board.server.url}/")
    assert board.request("GET").status == 401


def test_the_admin_link_recovers_a_lost_owner_link(arrive, server):
    board = server.new_board("Nobody has the link")
    admin = arrive()
    admin.page.goto(f"{server.url}/#{server.admin_key}")
    admin.page.get_by_role("link", name="Nobody has the link").click()
    expect(admin.find(".empty-board")).to_be_visible()
    admin.button("Share").click()
    expect(admin.field("Owner link")).to_have_value(board.link("owner"))


def test_a_wrong_admin_link_says_so(arrive, server):
    admin = arrive()
    admin.page.goto(f"{server.url}/#not-the-key")
    expect(admin.page.get_by_role("alert")).to_contain_text("not this server’s")
    expect(admin.button("Create board")).to_have_count(0)


def test_what_is_being_written_when_a_link_is_replaced_is_saved_by_the_new_link(ana, board):
    ana.open_card("a")
    ana.button("Add a description").click()
    ana.keyboard.type("Hard-won words")
    board.keys["editor"] = board.request("POST", "/keys/editor", role="owner").json["key"]
    expect(ana.notice.locator("blockquote")).to_have_text("Hard-won words")
    ana.open(board.link())
    expect(ana.item("a").get_by_label("Has a description")).to_be_visible()
