"""An account's boards, its cards and search, and its notices."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import pytest
from harness import ops
from harness.accounts import Account
from harness.metrics import metrics, wait_for_maintenance
from harness.waiting import wait_until


@pytest.fixture
def ana(own_server):
    return Account(own_server, "ana")


@pytest.fixture
def ben(own_server):
    return Account(own_server, "ben")


@pytest.fixture
def board(ana, ben):
    board = ana.new_board(todo=["a", "b", "c"], done=[])
    ben.add_to(board)
    return board


def comment(item, text):
    return {"kind": "comment", "item": item, "text": text}


def assign(item, *accounts):
    return {"kind": "edit", "item": item, "add": {"assignees": [it.person for it in accounts]}}


def found(account, text):
    wait_for_maintenance(account.server)
    reply = account.request("GET", f"/api/me/search?q={quote(text)}")
    return [card["item"] for card in reply.json["cards"]]


def told(account):
    wait_for_maintenance(account.server)
    return [(notice["kind"], notice["item"]) for notice in reversed(account.inbox())]


def test_boards_have_stars_and_a_count_of_what_is_new(board, ben):
    his = ben.view_of(board.id)
    his.request("PUT", "/marks", {"starred": True, "seen": board.snapshot()["seq"]})
    board.do(ops.move("a", "done"))
    assert ben.request("GET", "/api/me/boards").json["boards"] == [
        {"id": board.id, "title": "Launch", "role": "editor", "starred": True, "changes": 1}
    ]


def test_my_cards_come_from_every_board_by_due_date(own_server, board, ana, ben):
    other = ben.new_board("Other", later=["x", "done", "archived"])
    for where, item, due in [
        (board, "a", None),
        (board, "b", "2099-05-01"),
        (other, "x", "2099-04-01"),
    ]:
        where.do(ops.edit(item, assignees=[ben.person], due=due))
    other.do(ops.edit("done", assignees=[ben.person], done=True))
    other.do(assign("archived", ben))
    other.do(ops.move("archived", "archive"))
    board.do(ops.move("b", "done"))

    def mine():
        wait_for_maintenance(own_server)
        return [
            (it["item"], it["list"]) for it in ben.request("GET", "/api/me/cards").json["cards"]
        ]

    assert mine() == [("x", "later"), ("b", "done"), ("a", "todo")]
    board.request("DELETE", f"/members/{ben.id}")
    assert mine() == [("x", "later")]


def test_search_finds_words_in_any_script_on_boards_that_you_may_see(own_server, board, ana, ben):
    board.do(ops.edit("a", title="Café opening", description="Order the 東京タワー poster"))
    board.do(ops.edit("b", title="明天去北京开会", description="At the cafe"))
    board.do(comment("c", "The printer is ＪＡＭＭＥＤ"))
    ana.new_board("Private", todo=["cafe"])
    assert found(ben, "CAFE") == ["a", "b"]
    assert [found(ben, text) for text in ("北京", "タワー", "京", "北开")] == [
        ["b"],
        ["a"],
        ["b", "a"],
        [],
    ]
    assert [found(ben, text) for text in ("jamm", "poster open", "poster printer")] == [
        ["c"],
        ["a"],
        [],
    ]
    for text in '"', "* OR NEAR(", "board : x", "", "\0":
        assert found(ben, text) == []
    board.do(ops.edit("a", title="Renamed"))
    board.do(ops.move("b", "archive"))
    assert (found(ben, "cafe"), found(ben, "poster")) == ([], ["a"])


def test_boards_from_before_the_first_account_are_searched_unloaded_and_tell_nobody(own_server):
    board = own_server.new_board(todo=["a"])
    board.do(comment("a", "An old word for @ana"))
    own_server.stop()
    own_server.start()
    ana = Account(own_server, "ana")
    board.request("PUT", "/sharing", {"everyone": "viewer"}, "owner")
    sheet = b"List,Title,Description\nTo do,Imported,old too\n"
    assert ana.request("POST", "/api/import", sheet).status == 201
    assert (len(found(ana, "old")), told(ana)) == (2, [])
    assert metrics(own_server)["liftboard_open_boards"] == 0


def test_what_is_deleted_for_good_leaves_the_index_and_the_notices(own_server, board, ben):
    board.do(ops.edit("a", title="zanzibar", description="zanzibar @ben"))
    remark = board.do(comment("b", "zanzibar @ben"))["seq"]
    assert (sorted(found(ben, "zanzibar")), len(told(ben))) == (["a", "b"], 2)
    board.do(ops.move("a", "archive"))
    board.do({"kind": "delete", "items": ["a"]})
    board.do({"kind": "uncomment", "item": "b", "comment": remark})
    assert ben.inbox() == []
    assert found(ben, "zanzibar") == []
    assert own_server.places_with("anzibar") == []


def test_mentions_assignments_and_comments_make_one_notice_each(board, ana, ben):
    peer = ben.view_of(board.id).join()
    board.do(comment("a", "What do you think, @Ben? And @ana, @nobody"))
    assert peer.next("inbox")["unread"] == 1
    assert ben.inbox()[0]["text"].startswith("Ana mentioned you on “a”: What do you think")

    board.do(comment("a", "Not for ben@example.org, `@ben` or @benjamin"))
    board.do(assign("b", ana, ben))
    board.do(assign("b", ben))
    board.do(comment("b", "Both @ben and @ben"))
    board.do(comment("b", "He watches what is his"))
    board.do(ops.edit("c", description="Ask @ben"))
    board.do(ops.edit("c", description="Ask @ben today"))
    board.do(ops.drop([{"copy": "b", "as": "twin"}], "done"))
    assert told(ben) == [
        ("mention", "a"),
        ("assigned", "b"),
        ("mention", "b"),
        ("comment", "b"),
        ("mention", "c"),
    ]
    assert told(ana) == []

    newest = ben.inbox()[0]["id"]
    assert ben.request("POST", "/api/me/inbox/read", {"ids": [newest]}).json["unread"] == 4
    ana.request("POST", "/api/me/inbox/read", {"through": newest})
    assert ben.request("GET", "/api/me/inbox").json["unread"] == 4
    ben.request("POST", "/api/me/inbox/read", {"through": newest})
    peer.until(lambda: peer.log[-1] == {"type": "inbox", "unread": 0})


def test_the_count_of_unread_notices_agrees_with_the_notices_while_they_change(board, ben):
    peer = ben.view_of(board.id).join()

    def mention():
        for _ in range(40):
            board.do(comment("a", "@ben"))

    def read(notice):
        assert ben.request("POST", "/api/me/inbox/read", {"ids": [notice["id"]]}).status == 200

    def check():
        inbox = ben.request("GET", "/api/me/inbox").json
        assert inbox["unread"] == sum(not notice["read"] for notice in inbox["notices"])
        return inbox["notices"]

    with ThreadPoolExecutor(8) as pool:
        mentioning = pool.submit(mention)
        wait_until(lambda: len(check()) == 40)
        mentioning.result()
        reading = [pool.submit(read, notice) for notice in check()]
        while not all(each.done() for each in reading):
            check()
        for each in reading:
            each.result()
    # The answer to an op comes after all that the socket was sent before it.
    peer.do(ops.edit("b", title="Last"))
    assert [each["unread"] for each in peer.log if each["type"] == "inbox"][-1] == 0


def test_people_choose_what_they_watch_and_are_told(board, ana, ben):
    his = ben.view_of(board.id)
    his.request("PUT", "/watches/a", {"watching": True})
    his.do(comment("b", "Commenting is watching"))
    his.do(assign("c", ben))
    his.request("PUT", "/watches/c", {"watching": False})
    ben.request("PATCH", ben.path, {"notices": {"mention": "off"}})
    board.do(ops.edit("a", description="@ben"))
    for card in "abc":
        board.do(comment(card, "Hm"))
    assert told(ben) == [("comment", "a"), ("comment", "b")]


def test_nobody_is_told_of_a_board_that_they_cannot_see(own_server, board, ben):
    outsider = Account(own_server, "cy")
    board.do(comment("a", "@cy and @ben"))
    assert (told(outsider), told(ben)) == ([], [("mention", "a")])
    board.request("DELETE", f"/members/{ben.id}")
    assert told(ben) == []


def test_a_near_due_date_is_told_once_across_restarts(own_server, board, ben):
    soon = (datetime.now(UTC) + timedelta(hours=3)).isoformat()
    ben.request("PATCH", ben.path, {"notices": {"assigned": "off"}})
    board.do(ops.edit("a", assignees=[ben.person], due=soon))
    board.do(ops.edit("b", assignees=[ben.person], due="2099-01-01"))
    board.do(ops.edit("c", assignees=[ben.person], due=soon, done=True))
    assert told(ben) == [("due", "a")]
    own_server.kill()
    own_server.start()
    board.do(ops.edit("c", done=None))
    wait_until(lambda: len(told(ben)) > 1)
    assert told(ben) == [("due", "a"), ("due", "c")]
