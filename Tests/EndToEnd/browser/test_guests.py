"""Someone who comes by a link: their name, their colour, their cookie, and signing in later."""

from harness.accounts import Account
from playwright.sync_api import expect

from browser.members import address, sign_in
from browser.test_accessibility import assert_axe_finds_nothing


def saving_the_cookie(person):
    return person.page.expect_response(
        lambda response: response.request.method == "PUT" and response.url.endswith("/guest")
    )


def wipe_storage(person):
    person.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    person.page.goto("about:blank")


def test_a_guest_is_offered_a_name_which_carries_over_to_their_cards(arrive, ben, board):
    guest = arrive(None).open(board.link())
    expect(guest.notice).to_have_count(0)
    guest.item("a").press("a")
    expect(guest.notice).to_contain_text("What is your name?")
    expect(guest.item("a")).to_be_focused()
    expect(ben.item("a").locator(".avatar")).to_be_visible()
    assert_axe_finds_nothing(guest)

    guest.field("Name to show").fill("Mei")
    guest.press("Enter")
    expect(guest.notice).to_have_count(0)
    avatar = ben.item("a").get_by_label("Mei")
    color = avatar.get_attribute("data-color")
    guest.page.reload()
    guest.expect_connection("online")
    expect(guest.find("body")).to_have_attribute("data-color", color)
    guest.lift("b")
    expect(ben.item("b")).to_have_attribute("data-color", color)


def test_the_board_opens_as_the_same_guest_after_storage_is_wiped(arrive, ben, board):
    mei = arrive(None).open(board.link())
    mei.item("a").press("a")
    mei.field("Name to show").fill("Mei")
    with saving_the_cookie(mei):
        mei.press("Enter")
    mei.wait_for_empty_outbox()
    color = mei.find("body").get_attribute("data-color")
    wipe_storage(mei)

    mei.open(address(board))
    expect(ben.find('.face[title^="Mei"]')).to_have_attribute("data-color", color)
    mei.item("b").press("a")
    expect(ben.item("b").get_by_label("Mei")).to_be_visible()
    assert len(board.children("$people")) == 1


def test_a_weaker_link_does_not_replace_the_cookie_and_forgetting_the_board_removes_it(
    arrive, board
):
    ana = arrive()
    for role in ("editor", "viewer"):
        with saving_the_cookie(ana):
            ana.open(board.link(role))
        wipe_storage(ana)
    ana.open(address(board))
    ana.button("Share").click()
    expect(ana.field("Editor link")).to_have_value(board.link("editor"))

    ana.page.goto(board.server.url)
    ana.page.get_by_role("button", name="Forget").click()
    with ana.page.expect_response(lambda response: response.request.method == "DELETE"):
        ana.find("dialog .danger").click()
    ana.page.goto(address(board))
    expect(ana.page.get_by_role("heading")).to_have_text(["This link has no key"])


def test_a_guest_is_marked_and_claims_their_cards_after_signing_in(arrive, own_server):
    account = Account(own_server, "mei", "Mei Lin")
    board = own_server.new_board(todo=["a"])
    ben, mei = (arrive(name).open(board.link()) for name in ("Ben", "Mei"))
    mei.item("a").press("a")
    expect(ben.item("a").get_by_label("Mei (guest)")).to_be_visible()
    expect(ben.find('.face[title="Mei (guest)"]')).to_be_visible()
    mei.find(".faces").click()
    expect(mei.page.get_by_role("link", name="Sign in")).to_be_visible()

    sign_in(mei, account)
    mei.page.reload()
    mei.button("Yes, make those cards mine").click()
    expect(ben.item("a").locator(".avatar")).to_have_attribute("aria-label", "Mei Lin")
    expect(ben.find('.face[title="Mei Lin"]')).to_be_visible()
