"""A board for people who are signed in: opening it, sharing it, and being told."""

import pytest
from harness import ops
from harness.accounts import Account
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.members import address, comment, expect_status, open_as, sign_in
from browser.test_accessibility import assert_axe_finds_nothing


@pytest.fixture
def server(own_server):
    return own_server


@pytest.fixture
def ana_account(server):
    return Account(server, "ana", "Ana Ruiz")


@pytest.fixture
def ben_account(server):
    return Account(server, "ben", "Ben Okafor")


@pytest.fixture
def board(ana_account):
    return ana_account.new_board(todo=["a", "b"], doing=[])


def comments(board):
    found = board.request("GET", "/comments?item=a").json["comments"]
    return [(one["name"], one["text"]) for one in found]


def test_a_member_needs_no_key_and_a_stranger_is_offered_to_sign_in(
    arrive, board, ana_account, ben_account
):
    visitor = arrive(None)
    visitor.page.goto(f"{address(board)}?card=a")
    expect(visitor.page.get_by_role("link", name="Sign in")).to_have_attribute(
        "href", f"{board.server.url}/#sign-in=b%2F{board.id}%3Fcard%3Da"
    )
    assert_axe_finds_nothing(visitor)
    sign_in(visitor, ben_account)
    visitor.page.reload()
    expect(visitor.page.get_by_text("You are signed in as Ben Okafor")).to_be_visible()

    sign_in(visitor, ana_account)
    visitor.page.route_web_socket("**/socket", lambda socket: socket.close(code=1000))
    visitor.page.reload()
    visitor.expect_connection("blocked")
    comment(visitor, "Over HTTP")
    wait_until(lambda: comments(board) == [("Ana Ruiz", "Over HTTP")])


def test_unsent_changes_wait_for_the_account_that_made_them(
    arrive, proxy, board, ana_account, ben_account
):
    ben_account.add_to(board)
    person = arrive(None)

    def become(account):
        name, value = account.sign_in().cookie.split("=", 1)
        person.page.context.add_cookies([{"name": name, "value": value, "url": f"{proxy.url}/"}])

    become(ana_account)
    person.open(f"{proxy.url}/b/{board.id}?card=a")
    proxy.go_down()
    person.expect_connection("offline")
    comment(person, "From the train")
    become(ben_account)
    proxy.is_down = False
    person.expect_connection("online")
    expect(person.notice).to_contain_text("1 change in this browser is not sent yet")
    comment(person, "From Ben")
    wait_until(lambda: comments(board) == [("Ben Okafor", "From Ben")])

    become(ana_account)
    person.page.reload()
    wait_until(lambda: comments(board)[0] == ("Ana Ruiz", "From the train"))


def test_an_owner_adds_changes_and_removes_a_member(arrive, board, ana_account, ben_account):
    ana = open_as(arrive, ana_account, board)
    ana.button("Share").click()
    expect(ana.find("datalist option")).to_have_count(1)
    ana.field("Person to add").fill("ben okafor")
    ana.press("Enter")
    expect_status(ana, "Ben Okafor is now a member")
    ben = open_as(arrive, ben_account, board)
    ana.field("Role of Ben Okafor").select_option("viewer")
    expect(ben.page.get_by_text("View only")).to_be_visible()

    ana.field("Role of Ben Okafor").select_option("owner")
    ana.page.get_by_label("Anyone with a link").click()
    old_link = ana.field("Editor link").input_value()
    ana.button("Remove Ben Okafor").click()
    ana.button("Remove").click()
    expect(ben.page.get_by_role("heading")).to_have_text(["You have no access to this board"])
    ana.button("Replace the three links").click()
    expect_status(ana, "The three links were replaced")
    expect(ana.field("Editor link")).not_to_have_value(old_link)
    ana.page.get_by_text("Record for owners").click()
    expect(ana.find("dialog ol")).to_contain_text("Ana Ruiz removed Ben Okafor.")


def test_a_board_is_opened_to_everyone_and_a_member_leaves(arrive, board, ana_account, ben_account):
    ana = open_as(arrive, ana_account, board)
    ana.button("Share").click()
    ana.field("Everyone signed in").select_option("editor")
    expect_status(ana, "Everyone who is signed in can open")
    ben = open_as(arrive, ben_account, board)
    ben.item("a").press("a")
    avatar = ana.item("a").get_by_label("Ben Okafor")
    color = ana.find('.face[title="Ben Okafor"]').get_attribute("data-color")
    expect(avatar).to_have_attribute("data-color", color)

    ben_account.add_to(board, "editor")
    ben.button("Share").click()
    expect(ben.field("Person to add")).to_have_count(0)
    ben.button("Leave…").click()
    ben.button("Leave the board").click()
    expect(ben.page).to_have_url(f"{board.server.url}/")
    members = board.request("GET", "/members").json["members"]
    assert [member["handle"] for member in members if member["role"]] == ["ana"]


@pytest.mark.parametrize("look", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}])
def test_a_named_link_is_shown_once_and_revoked_alone(arrive, board, ana_account, look):
    ana = open_as(arrive, ana_account, board, **look)
    ana.button("Share").click()
    ana.page.get_by_text("Named links").click()
    ana.field("Who is it for?").fill("<b>Printer</b>")
    ana.field("Last day (optional)").fill("2099-03-01")
    ana.button("Make link").click()
    guest = arrive("Mei").open(ana.field("New link").input_value())
    assert_axe_finds_nothing(ana)

    ana.press("Escape")
    ana.button("Share").click()
    ana.page.get_by_text("Named links").click()
    row = ana.find("dialog li").filter(has_text="<b>Printer</b>")
    expect(row).to_contain_text("Last used just now · Expires Mar 1, 2099")
    expect(ana.field("New link")).to_have_count(0)
    ana.button("Revoke…").click()
    ana.button("Revoke the link").click()
    expect(guest.page.get_by_role("heading")).to_have_text(["This link does not open a board"])
    expect(row).to_have_count(0)


def test_a_mention_and_a_watched_card_reach_the_bell(arrive, board, ana_account, ben_account):
    ben_account.add_to(board)
    ana, ben = (open_as(arrive, account, board) for account in (ana_account, ben_account))
    ana.open_card("a")
    ana.field("Write a comment").press_sequentially("Ask @oka")
    expect(ana.page.get_by_role("option")).to_have_text(["Ben Okafor@ben"])
    assert_axe_finds_nothing(ana)
    ana.press("Enter")
    expect(ana.field("Write a comment")).to_have_value("Ask @ben ")
    ana.press("Control+Enter")
    expect(ben.page).to_have_title("(1) Launch · Liftboard")

    ben.open_card("b")
    with ben.page.expect_response(
        lambda response: response.request.method == "PUT" and "/watches/" in response.url
    ):
        ben.button("Watch this card").click()
    board.do({"kind": "comment", "item": "b", "text": "Ready"})
    ben.button("Inbox, 2 unread").click()
    expect(ben.find(".inbox li")).to_have_count(2)
    assert_axe_finds_nothing(ben)
    ben.page.reload()
    expect(ben.page).to_have_title("(2) Launch · Liftboard")
    expect(ben.button("Watch this card")).to_have_attribute("aria-pressed", "true")


def test_a_guest_cannot_pass_for_a_member_in_comments_or_activity(arrive, board, ana_account):
    link = board.request("POST", "/links", {"name": "Guests", "role": "editor"})
    board.keys["guest"] = link.json["key"]
    board.do({"kind": "comment", "item": "a", "text": "Mine"})
    board.do({"kind": "comment", "item": "a", "text": "Hm"}, role="guest", name=ana_account.name)
    ana = open_as(arrive, ana_account, board)
    ana.open_card("a")
    names = [f"{ana_account.name} (guest)", ana_account.name]
    expect(ana.find(".comment strong")).to_have_text(names)
    ana.find(".discussion").get_by_role("button", name="Activity").click()
    expect(
        ana.find(
            ".activity",
        )
        .filter(has_text="commented")
        .locator("strong")
    ).to_have_text(names)


def test_leaving_the_page_marks_what_was_seen(arrive, board, ben_account):
    ben_account.add_to(board)

    def changes():
        return ben_account.request("GET", "/api/me/boards").json["boards"][0]["changes"]

    ben = open_as(arrive, ben_account, board)
    board.do(ops.move("a", "doing"))
    ben.expect_cards("doing", ["a"])
    ben.page.get_by_role("link", name="All boards").click()
    wait_until(lambda: changes() == 0)
    board.do(ops.move("b", "doing"))
    wait_until(lambda: changes() == 1)
    on_another_device = open_as(arrive, ben_account, board)
    expect(on_another_device.find("[data-changed] .card-title")).to_have_text(["b"])


def test_an_owner_approves_that_a_member_is_an_imported_person(
    arrive, board, ana_account, ben_account
):
    ben_account.add_to(board)
    board.do(ops.drop([ops.new("BOkafor", "person")], "$people"))
    board.do(ops.edit("a", assignees=["BOkafor"]))
    ana, ben = (open_as(arrive, account, board) for account in (ana_account, ben_account))
    ben.find(".faces").click()
    ben.button("This is me…").click()
    ben.button("This is me").click()
    expect(ben.notice).to_contain_text("waits for an owner")
    ana.button("Share").click()
    expect(ana.find(".claims")).to_contain_text("asks to take over the cards of “BOkafor”")
    ana.button("Approve").click()
    expect(ben.item("a").get_by_label("Ben Okafor")).to_be_visible()
