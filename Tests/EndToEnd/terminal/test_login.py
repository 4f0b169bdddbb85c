"""The commands and the terminal, signed in to an account."""

import base64
import json
import re
import uuid
from contextlib import closing

import pytest
from harness import ops
from harness.accounts import Account
from harness.server import BINARY, Server
from harness.waiting import wait_until

from terminal.boards import comes_to_have
from terminal.window import CLEAR_LINE, DELETE, ENTER, ESCAPE, TAB


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, which other tests expect to have no accounts."""
    with Server(tmp_path_factory.mktemp("accounts")) as running:
        yield running


def new_account(server):
    return Account(server, f"zoe-{uuid.uuid4().hex[:6]}", "Zoë")


def begin_login(user, server):
    window = user.window(BINARY, "login", server.url, size=(120, 24))
    window.sees(f"{server.url}/#login")
    return window, window.until(lambda: re.search(r"code ([A-Z]{4}-[A-Z]{4})", window.text))[1]


def log_in(user, server, account):
    window, code = begin_login(user, server)
    assert server.request("PUT", f"/api/logins/{code}", {}, account.token).status == 200
    window.sees(f"as @{account.handle}")
    assert window.exit_status() == 0
    return window


def stored_logins(user):
    return list(user.home.glob(".config/liftboard/logins/*"))


def stored_token(user):
    [file] = stored_logins(user)
    return json.loads(file.read_text())["token"]


def address(board):
    return f"{board.server.url}/b/{board.id}"


def mention(board, account, card, text="please look"):
    board.do({"kind": "comment", "item": card, "text": f"@{account.handle} {text}"}, name="Ben")


@pytest.fixture
def zoe(user, server, board):
    """An editor of the board, signed in."""
    account = new_account(server)
    account.add_to(board)
    log_in(user, server, account)
    return account


def test_a_login_is_private_and_ends_with_logout_or_the_next_login(user, server):
    account = new_account(server)
    window = log_in(user, server, account)
    first, [file] = stored_token(user), stored_logins(user)
    assert first.encode() not in window.received
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)

    log_in(user, server, account)
    second = stored_token(user)
    assert server.request("GET", "/api/me/boards", key=first).status == 401
    assert server.request("GET", "/api/me/boards", key=second).status == 200
    user.run("logout", server.url)
    assert server.request("GET", "/api/me/boards", key=second).status == 401
    assert stored_logins(user) == []
    assert "liftboard login" in user.run("inbox", server.url, status=5).stderr


def test_a_server_without_accounts_says_so(user, own_server):
    assert "no accounts" in user.run("login", own_server.url, status=5).stderr


def test_a_code_that_the_server_forgot_ends_the_wait(user, own_server):
    new_account(own_server)
    window, _ = begin_login(user, own_server)
    own_server.stop()
    own_server.start()
    window.sees("may have expired")
    assert window.exit_status() == 3 and stored_logins(user) == []


def test_logout_keeps_a_token_that_it_could_not_end(user, own_server):
    log_in(user, own_server, new_account(own_server))
    own_server.stop()
    assert "still signed in" in user.run("logout", status=4).stderr
    assert len(stored_logins(user)) == 1
    user.run("logout", "--forget")
    assert stored_logins(user) == []


def test_an_ended_login_says_how_to_get_another(user, server, board, zoe):
    zoe.change(disabled=True)
    assert f"liftboard login {server.url}" in user.run("show", address(board), status=5).stderr
    user.run("logout")
    assert stored_logins(user) == []


def test_commands_take_an_address_and_a_key_goes_before_the_login(user, board, zoe):
    user.run("remember", "launch", address(board))
    user.run("move", "launch", "a", "done")
    assert user.json("activity", address(board))["activity"][0]["name"] == "Zoë"
    user.run("undo", LIFTBOARD_LINK=address(board))
    assert board.children("todo") == ["a", "b", "c"]
    user.run("archive", board.link("viewer"), "a", status=5)


def test_the_token_goes_to_no_other_server(user, server, board, zoe):
    others = [
        server.url.replace("127.0.0.1", "localhost"),
        server.url.replace("http:", "https:"),
        f"{server.url}/other",
    ]
    # Status 2 comes before any connection.
    for other in others:
        assert "no #KEY" in user.run("show", f"{other}/b/{board.id}", status=2).stderr
        assert f"login {other}" in user.run("boards", other, status=2).stderr
        assert f"login {other}" in user.run("inbox", other, status=5).stderr


def test_an_account_makes_imports_and_lists_boards_and_prints_no_token(user, server, board, zoe):
    (user.home / "plan.md").write_text("# Plan\n\n## Later\n\n- [ ] Rest\n")
    printed = [
        user.run("new", server.url, "Mine", "--list", "Ideas").stdout,
        user.run("import", server.url, user.home / "plan.md", "--json").stdout,
        user.run("boards", server.url).stdout,
        user.run("boards", server.url, "--json").stdout,
        user.run("links", "mine", status=3).stderr,
    ]
    assert "Ideas" in user.run("show", "mine").stdout
    roles = {each["title"]: each["role"] for each in json.loads(printed[3])["boards"]}
    assert roles == {"Launch": "editor", "Mine": "owner", "Plan": "owner"}
    assert address(board) in printed[2] and "links are off" in printed[4]
    remembered = [file.read_text() for file in user.home.glob(".config/liftboard/links/*")]
    assert not any(stored_token(user) in text for text in printed + remembered)

    user.run("delete-board", "mine", "--yes")
    assert [each["name"] for each in user.json("boards", "--remembered")["boards"]] == ["plan"]


def test_me_is_the_accounts_own_person(user, board, zoe):
    board.do(ops.drop([ops.new("ana", "person")], "$people"))
    user.run("edit", address(board), "b", "--assign", "me")
    comes_to_have(board, "b", assignees=[zoe.person])
    assert user.json("show", address(board), "--filter", "@me")["children"]["todo"] == ["b"]
    assert user.run("me", address(board)).stdout == "Zoë\n"
    assert "signed in as" in user.run("me", address(board), "ana", status=2).stderr

    window = user.tui(address(board))
    window.press("m")
    comes_to_have(board, "a", assignees=[zoe.person])
    window.press("/@me", ENTER)
    window.shows(todo=["a", "b"])


def test_assigning_myself_joins_the_people_of_an_open_board(user, server, zoe):
    by_command, by_key = boards = [server.new_board(todo=["a"]) for _ in range(2)]
    for board in boards:
        board.request("PUT", "/sharing", {"everyone": "editor"}, "owner")
    user.run("edit", address(by_command), "a", "--assign", "me")
    user.tui(address(by_key)).press("m")
    for board in boards:
        comes_to_have(board, "a", assignees=[zoe.person])
        board.request("PUT", "/sharing", {"everyone": None}, "owner")


def test_the_inbox_is_printed_and_marked_as_read(user, server, board, zoe):
    for card in "abc":
        mention(board, zoe, card)
    inbox = wait_until(lambda: (x := user.json("inbox", server.url))["unread"] == 3 and x)
    assert [(n["item"], n["kind"]) for n in inbox["notices"]] == [(c, "mention") for c in "cba"]
    assert user.json("inbox", "--read", inbox["notices"][0]["id"]) == {"unread": 2}
    printed = user.run("inbox").stdout
    assert printed.count("●") == 2 and f"{address(board)}?card=a" in printed
    assert user.json("inbox", "--read-all") == {"unread": 0}
    user.run("inbox", "--read", "first", status=2)


def test_the_terminal_counts_notices_live_and_goes_to_their_cards(user, server, board, zoe):
    other = server.new_board("Other", todo=["far"])
    zoe.add_to(other)
    mention(other, zoe, "far")
    window = user.tui(address(board))
    window.sees("1 unread")
    mention(board, zoe, "y")
    window.sees("2 unread")

    window.press("/a", ENTER, "I")
    window.sees("Ben (guest) mentioned you on “y”")
    window.press(ENTER)
    window.sees("Comments")
    window.sees("1 unread")
    window.press(ESCAPE)
    window.has_focus_on("• y")

    mention(board, zoe, "b")
    window.press("I", "far")
    window.sees("2 unread")
    window.press(ENTER)
    window.sees("a link to that board's card")
    window.sees("1 unread")
    window.press(CLEAR_LINE)
    window.sees("mentioned you on “b”")
    window.press(TAB)
    window.stops_seeing("unread")


def test_a_notice_cannot_control_the_terminal(user, board, zoe):
    sly = "\x1b]0;taken\x07\x9b2J"
    board.do(ops.edit("board", title=sly))
    board.do(ops.edit("a", title=sly))
    window = user.tui(address(board))
    mention(board, zoe, "a", sly)
    window.press("I")
    window.sees("mentioned you")
    assert b"\x1b]0;taken" not in window.received and "\x9b".encode() not in window.received
    for flags in [], ["--json"]:
        assert not set("\x1b\x07\x9b") & set(user.run("inbox", *flags).stdout)


def test_guests_are_marked_only_among_accounts(user, board, zoe):
    with closing(board.join("Ben")):
        guest = user.tui(board.link(), name="Cy")
        guest.sees("Ben  ● live")
        member = user.tui(address(board))
        member.sees("Ben (guest)  Cy (guest)")
        guest.sees("Ben (guest)  Zoë  ● live")
        guest.press("I")
        guest.sees("liftboard login")


def test_sharing_never_shows_the_token(user, server, zoe):
    user.run("new", server.url, "Mine")
    window = user.tui("mine", size=(120, 24))
    window.press("S", ENTER)
    window.sees("opens only for members")
    window.sees("Sent the board's address")
    copied = base64.b64decode(re.search(rb"\x1b]52;c;([\w+/=]+)", window.received)[1]).decode()
    assert "#" not in copied and stored_token(user).encode() not in window.received


def test_replacing_the_owner_link_does_not_end_an_owners_terminal(user, board, zoe):
    zoe.add_to(board, "owner")
    window = user.tui(address(board))
    window.press("S")
    window.sees("also replaces links")
    window.press("owner", DELETE, "y")
    window.sees("The owner link is new")
    window.press(ESCAPE, "?")
    window.sees("Keys")
