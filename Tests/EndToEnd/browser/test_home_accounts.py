"""The home page of a server with accounts: signing in, a person's own views, and the admin's."""

import re
from datetime import date, timedelta
from urllib.parse import quote

import pytest
from harness import ops
from harness.accounts import PASSWORD, Account
from harness.mail import MailServer
from harness.server import Server
from harness.waiting import wait_until
from playwright.sync_api import expect

from browser.chromium import PHONE
from browser.proxy import Proxy
from browser.test_accessibility import assert_axe_finds_nothing


@pytest.fixture
def server(own_server):
    """Accounts change the home page for everyone, so these tests share no server."""
    return own_server


def sign_in(person, handle, password=PASSWORD):
    person.field("Handle or email").fill(handle)
    person.field("Password").fill(password)
    person.press("Enter")


def signed_in(arrive, account, **options):
    person = arrive(None, **options)
    name, _, value = account.sign_in().cookie.partition("=")
    cookie = {"name": name, "value": value, "url": f"{account.server.url}/api/"}
    person.page.context.add_cookies([cookie])
    person.page.goto(account.server.url)
    expect(person.button("Sign out")).to_be_visible()
    return person


def link(person, name):
    return person.page.get_by_role("link", name=name)


def alert(person):
    return person.page.get_by_role("alert")


def assign(board, account, card, **fields):
    assert account.view_of(board.id).request("POST", "/person", {}).status in (200, 201)
    board.do(ops.edit(card, assignees=[account.person], **fields))


def comment(board, card, text):
    board.do({"kind": "comment", "item": card, "text": text})


def test_the_admin_link_makes_the_first_account_and_then_its_board(arrive, server):
    ana = arrive(None)
    ana.page.goto(server.url)
    expect(ana.find("main")).to_contain_text("open the admin link")
    expect(ana.find("input, a")).to_have_count(0)

    ana.page.goto(f"{server.url}/#{server.admin_key}")
    link(ana, "Make the first account").click()
    ana.field("Name").fill("Ana Lima")
    ana.field("Handle").fill("Ana")
    ana.field("Password").fill(PASSWORD)
    ana.press("Enter")
    expect(ana.find("main")).to_contain_text("You are on no board yet")
    expect(link(ana, "Admin")).to_be_visible()

    ana.field("Title of the new board").fill("Roadmap")
    ana.press("Enter")
    ana.page.wait_for_url(re.compile(r"/b/[^#]+$"))
    ana.page.go_back()
    # An admin is also offered the other boards.
    tiles = ["RoadmapOwner", "Welcome to Liftboardopen as its owner"]
    expect(ana.find(".tile")).to_have_text(tiles)


def test_an_invitation_leaves_the_address_bar_and_works_once(arrive, server):
    invitation = Account(server, "ben", email="ben@example.org").invitation
    ben = arrive(None)
    ben.page.goto(invitation)
    expect(ben.page.get_by_role("heading", name="Welcome, Ben")).to_be_visible()
    expect(ben.page).to_have_url(f"{server.url}/")
    ben.page.reload()
    ben.field("Name").fill("<b>Ben</b>")
    ben.field("Password").fill(PASSWORD)
    ben.press("Enter")
    expect(link(ben, "Account")).to_contain_text("<b>Ben</b>")

    ben.button("Sign out").click()
    ben.button("I forgot my password").click()
    expect(ben.page.get_by_role("status")).to_contain_text("Ask an admin")
    sign_in(ben, "ben@example.org", "not the password")
    expect(alert(ben)).to_contain_text("wrong")
    sign_in(ben, "ben@example.org")
    expect(ben.button("Sign out")).to_be_visible()
    ben.page.goto(invitation)
    expect(alert(ben)).to_contain_text("has been used")


def test_signing_in_goes_on_only_to_an_address_under_the_servers_own(arrive, server):
    account = Account(server, "ana")
    account.sign_in()
    board = account.new_board(todo=["a"])
    ana = arrive(None)
    with Proxy(server) as proxy:
        base = proxy.link(board).split("b/" + board.id)[0]
        ana.page.goto(f"{base}#sign-in={quote(f'b/{board.id}?card=a', safe='')}")
        sign_in(ana, "ana")
        expect(ana.page).to_have_url(f"{base}b/{board.id}?card=a")
        for elsewhere in [f"{server.url}/healthz", f"//{server.host}:{server.port}", "../other"]:
            ana.page.goto(f"{base}#sign-in={quote(elsewhere, safe='')}")
            expect(ana.page).to_have_url(base)
            expect(link(ana, "Launch")).to_be_visible()


def test_mail_resets_a_password_and_its_link_unsubscribes(arrive, tmp_path):
    with MailServer() as mail:
        flags = ["--smtp-url", mail.url, "--mail-from", "boards@example.org", "--mail-delay", 0]
        with Server(tmp_path, *flags) as server:

            def open_mailed(kind):
                text = mail.next().get_body(["plain"]).get_content()
                ana.page.goto(re.search(rf"http\S+#{kind}=\S+", text)[0])

            account = Account(server, "ana", email="ana@example.org")
            account.sign_in()
            ana = arrive(None)
            ana.page.goto(server.url)
            ana.field("Handle or email").fill("ana")
            ana.button("I forgot my password").click()
            expect(ana.page.get_by_role("status")).to_contain_text("on its way")
            open_mailed("invitation")
            expect(ana.page.get_by_role("heading", name="Choose a new password")).to_be_visible()
            ana.field("Password").fill("another good password")
            ana.press("Enter")
            expect(ana.button("Sign out")).to_be_visible()

            board = server.new_board(todo=["a"])
            account.add_to(board)
            comment(board, "a", "Over to @ana")
            open_mailed("unsubscribe")
            ana.button("Unsubscribe").click()
            expect(ana.page.get_by_role("status")).to_contain_text("You are unsubscribed")
            link(ana, "Account").click()
            expect(ana.field("Someone mentions me")).to_have_value("inbox")


def test_a_terminal_is_approved_by_its_code_after_a_warning(arrive, server):
    Account(server, "ana").sign_in()
    login = server.request("POST", "/api/logins", {"name": "Ana's laptop"}).json

    def collect():
        path = f"/api/logins/{login['code']}/token"
        return server.request("POST", path, {"secret": login["secret"]}).status

    ana = arrive(None)
    ana.page.goto(login["url"])
    sign_in(ana, "ana")
    ana.field("Code").fill("AAAA-AAAA")
    ana.press("Enter")
    expect(alert(ana)).to_contain_text("No terminal is waiting")
    ana.field("Code").fill(login["code"].lower())
    ana.press("Enter")
    expect(ana.find("dd")).to_have_text(["Ana's laptop", "127.0.0.1"])
    ana.press("Enter")
    assert_axe_finds_nothing(ana)
    assert collect() == 202
    ana.button("Approve").click()
    expect(ana.page.get_by_role("status")).to_contain_text("is signed in")
    assert collect() == 201


def test_boards_have_stars_and_news_beside_those_known_by_link(arrive, server):
    account = Account(server, "ana")
    account.new_board("Alpha")
    shared = server.new_board("Beta", todo=["a"])
    account.add_to(shared).request("PUT", "/marks", {"seen": shared.snapshot()["seq"]})
    shared.add("todo", "b")
    ana = signed_in(arrive, account)
    ana.open(server.new_board("Elsewhere").link())
    ana.page.goto(server.url)
    mine = ana.page.get_by_role("region", name="Your boards").get_by_role("link")
    expect(mine).to_have_text(["AlphaOwner", "BetaEditor1 change"])
    expect(ana.page.get_by_role("region", name="opened by link")).to_contain_text("Elsewhere")
    ana.button("Star Beta").press("Enter")
    expect(mine.locator("strong")).to_have_text(["Beta", "Alpha"])
    expect(ana.button("Star Beta")).to_be_focused()

    with ana.page.expect_file_chooser() as chooser:
        ana.button("Choose a file").click()
    file = {"name": "garden.md", "mimeType": "text/markdown", "buffer": b"# Garden\n## Sow\n- Peas"}
    chooser.value.set_files(file)
    ana.button("Make the board").click()
    expect(mine.locator("strong")).to_have_text(["Beta", "Alpha", "Garden"])


def test_my_cards_and_search_reach_across_boards_and_back_returns(arrive, server):
    account = Account(server, "ana")
    first = account.new_board("Alpha", todo=["someday", "late"])
    second = account.new_board("Beta", doing=["soon", "other"])
    assign(first, account, "someday")
    assign(first, account, "late", due="2020-01-01")
    assign(second, account, "soon", due=str(date.today() + timedelta(3)))
    comment(second, "other", "The walrus is <i>late</i>")
    ana = signed_in(arrive, account)
    titles = ana.find(".card-row-title")

    link(ana, "My cards").click()
    expect(ana.find("h2")).to_have_text(["Overdue", "Next seven days", "No due date"])
    expect(titles).to_have_text(["late", "soon", "someday"])
    ana.field("Search all boards").press_sequentially("late")
    expect(titles).to_have_text(["late", "other"])
    expect(ana.find(".excerpt")).to_have_text("The walrus is <i>late</i>")
    titles.last.click()
    expect(ana.page).to_have_url(f"{server.url}/b/{second.id}?card=other")
    ana.page.go_back()
    expect(ana.field("Search all boards")).to_have_value("late")
    expect(titles).to_have_text(["late", "other"])
    ana.page.go_back()
    expect(titles).to_have_text(["late", "soon", "someday"])


def test_the_inbox_fills_while_the_page_is_open_and_counts_in_the_title(arrive, server):
    account = Account(server, "ana")
    board = Account(server, "ben").new_board(todo=["a", "b"])
    account.add_to(board)
    ana = signed_in(arrive, account)
    ana.page.clock.install()
    ana.page.reload()
    expect(link(ana, "Launch")).to_be_visible()
    comment(board, "a", "First, @ana")
    comment(board, "b", "Second, @ana")
    ana.page.clock.fast_forward(15_000)
    expect(ana.page).to_have_title("(2) Liftboard")

    link(ana, "Inbox, 2 unread").click()
    link(ana, "Ben mentioned you on “a”").click()
    expect(ana.page).to_have_url(f"{server.url}/b/{board.id}?card=a")
    wait_until(lambda: [notice["read"] for notice in account.inbox()] == [False, True])
    ana.page.go_back()
    expect(ana.page).to_have_title("(1) Inbox · Liftboard")
    ana.button("Mark all read").click()
    expect(ana.page).to_have_title("Inbox · Liftboard")

    account.change(disabled=True)
    ana.page.clock.fast_forward(15_000)
    expect(ana.field("Handle or email")).to_be_visible()


def test_a_person_changes_their_account_and_ends_its_sessions_and_tokens(arrive, server):
    account = Account(server, "ana")
    elsewhere = account.sign_in()
    ana = signed_in(arrive, account)
    link(ana, "Account").click()
    ana.field("Name").fill("Ana Lima")
    ana.field("Teal").check()
    ana.field("Email").fill("ana@example.org")
    ana.field("Your password, to change the email").fill(PASSWORD)
    ana.press("Enter")
    expect(link(ana, "Account")).to_contain_text("Ana Lima")
    ana.field("A card I watch gets a comment").select_option("Off")
    expect(ana.page.get_by_text("Saved.")).to_have_count(2)
    saved = elsewhere.request("GET", "/api/session").json["account"]
    assert (saved["color"], saved["email"]) == (11, "ana@example.org")
    assert saved["notices"]["comment"] == "off"

    ana.button("End Unknown browser").click()
    expect(ana.button("End Unknown browser")).to_have_count(0)
    assert elsewhere.request("GET", "/api/me/boards").status == 401
    ana.field("Name of a new token").fill("Backups")
    ana.press("Enter")
    token = ana.field("Token “Backups”").input_value()
    assert server.request("GET", "/api/me/boards", key=token).status == 200
    ana.button("End Backups").click()
    expect(ana.field("Token “Backups”")).to_have_count(0)
    assert server.request("GET", "/api/me/boards", key=token).status == 401

    ana.field("Current password").fill("not the password")
    ana.field("New password").fill("another good password")
    ana.press("Enter")
    expect(alert(ana)).to_have_text("The current password is wrong.")
    ana.field("Current password").fill(PASSWORD)
    ana.press("Enter")
    expect(ana.find("main")).to_contain_text("Your password is changed")


@pytest.mark.parametrize("way", ["account", "key"])
def test_an_admin_invites_promotes_disables_and_deletes(arrive, server, way):
    account = Account(server, "ana", admin=True)
    ana = signed_in(arrive, account) if way == "account" else arrive(None)
    if way == "key":
        ana.page.goto(f"{server.url}/#{server.admin_key}")
    link(ana, "Admin").click()
    ana.field("Name").fill("Ben")
    ana.field("Handle").fill("ben")
    ana.press("Enter")
    first_link = ana.field("Link for Ben").input_value()
    states = ana.find(".entries > li").filter(has_text="@ben").locator(".pill")

    def choose(action):
        ana.button("Manage Ben").click()
        ana.button(action).click()

    choose("New invitation link")
    new_link = ana.page.get_by_role("dialog").get_by_label("Link for Ben").input_value()
    ana.press("Escape")
    for address, status in [(first_link, 404), (new_link, 200)]:
        body = {"invitation": address.split("#invitation=")[1]}
        assert server.request("POST", "/api/invitation", body).status == status
    choose("Make admin")
    expect(states).to_have_text(["Admin", "Invited"])
    choose("Disable")
    expect(states).to_have_text(["Admin", "Invited", "Disabled"])
    choose("Delete")
    ana.button("Delete account").click()
    expect(states).to_have_count(0)

    ana.field("Every account may make and import boards").uncheck()
    expect(ana.page.get_by_text("Saved.")).to_be_visible()
    assert Account(server, "cleo").request("POST", "/api/boards", {"title": "No"}).status == 403


@pytest.mark.parametrize("options", [{}, PHONE | {"color_scheme": "dark"}], ids=["light", "phone"])
def test_axe_finds_nothing_and_every_view_fits(arrive, server, options):
    account = Account(server, "ana", "Ana Maria de Albuquerque e Lima", admin=True)
    board = Account(server, "ben", email="ben@example.org").new_board(todo=["late"])
    account.add_to(board).request("PUT", "/marks", {"seen": 0, "starred": True})
    assign(board, account, "late", due="2020-01-01")
    comment(board, "late", "What now, @ana?")
    ana = signed_in(arrive, account, **options)

    def check(selector):
        expect(ana.find(selector).first).to_be_visible()
        assert_axe_finds_nothing(ana)
        assert ana.page.evaluate("document.body.scrollWidth <= document.body.clientWidth")

    check(".tile")
    views = {"cards": ".card-row", "search=what": ".excerpt", "inbox": ".inbox-row"}
    for view, selector in (views | {"account": ".entries li", "admin": ".pills"}).items():
        ana.page.goto(f"{server.url}/#{view}")
        check(selector)
    ana.button("Sign out").click()
    check(".narrow")
