"""Signing a browser in without the home page, and what tests of members and guests both look at."""

from playwright.sync_api import expect


def sign_in(person, account):
    """Returns the session, whose cookie the person's browser now has."""
    session = account.sign_in()
    name, value = session.cookie.split("=", 1)
    cookie = {"name": name, "value": value, "url": f"{account.server.url}/api/", "httpOnly": True}
    person.page.context.add_cookies([cookie])
    return session


def address(board):
    return f"{board.server.url}/b/{board.id}"


def open_as(arrive, account, board, **options):
    person = arrive(None, **options)
    sign_in(person, account)
    return person.open(address(board))


def expect_status(person, text):
    expect(person.find("dialog [role=status]")).to_contain_text(text)


def comment(person, text):
    person.field("Write a comment").fill(text)
    person.button("Comment").click()
