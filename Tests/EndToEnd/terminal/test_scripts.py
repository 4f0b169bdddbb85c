import base64
import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import ops
from harness.certificates import make_certificate
from harness.server import ADMIN_KEY, Server

from terminal.boards import add_roster, item, titles
from terminal.gateway import BAD_GATEWAY, HANG_UP, NO_SERVER, Gateway


def cards(user, *words, **options):
    printed = user.run("show", *words, "--cards", "--json", **options).stdout
    return [json.loads(line) for line in printed.splitlines()]


def test_a_job_that_is_run_again_and_again_adds_one_card(user, board, link):
    words = "add", link, "todo", "Build failed", "--id", "build-8"
    with ThreadPoolExecutor(3) as pool:
        assert [done.stdout for done in pool.map(lambda _: user.run(*words), range(3))] == [
            "build-8\n"
        ] * 3
    assert titles(board, "todo") == ["a", "b", "c", "Build failed"]

    seq = board.do(ops.move("build-8", "archive"))["seq"]
    assert "is in the archive" in user.run(*words).stderr
    assert board.snapshot()["seq"] == seq
    assert "one title" in user.run("add", link, "todo", "1", "2", "--id", "n", status=2).stderr

    result = board.do({"kind": "edit", "item": "a", "add": {"labels": ["urgent"]}})
    assert [warning["reason"] for warning in result["warnings"]] == ["unknownLabel"]
    add_roster(board)
    assert "warnings" not in board.do({"kind": "edit", "item": "b", "add": {"labels": ["urgent"]}})


def test_a_nightly_report_gets_the_cards_that_it_asks_for(user, board, link):
    add_roster(board)
    seq = board.snapshot()["seq"]
    user.run(
        "edit", link, "#1", "b", "#4", "--label", "urgent", "--assign", "zoe", "--field", "A=1"
    )
    assert board.snapshot()["seq"] == seq + 1
    user.run("edit", link, "x", "--done")
    user.run("archive", link, "c", "b")

    [first] = cards(user, link, "--query", "#urgent -list:done")
    wanted = {"id": "a", "number": 1, "title": "a", "list": "todo", "custom": {"A": "1"}}
    assert first.items() >= (wanted | {"labels": ["urgent"], "assignees": ["Zoë"]}).items()
    assert [card["id"] for card in cards(user, link, "--query", "is:open")] == ["a", "y"]
    assert [card["id"] for card in cards(user, link, "--filter", "#5")] == ["y"]
    assert cards(user, link, "--filter", "list:done") == []
    assert user.run("show", link, "done", "--cards").stdout.split()[:4] == ["#4", "done", "✓", "x"]
    assert user.json("show", link, "--filter", "#urgent")["children"]["archive"] == ["b"]
    for option in "--filter", "--query":
        assert "is no date" in user.run("show", link, option, "due:overdeu", status=2).stderr
    assert user.run("export", link, "--output", "-").stdout.startswith("{")


def test_commands_take_a_cards_link_and_say_when_it_is_archived(user, server, board, link):
    def link_to(card):
        return f"{server.url}/b/{board.id}?card={card}"

    user.run("move", f"{link_to('a')}#{board.keys['editor']}", "doing")
    user.run("remember", "launch", link)
    user.run("move", link_to("%232"), link_to("c"), "doing")
    assert board.children("doing") == ["a", "b", "c"]
    user.run("comment", link_to("a"), link_to("b"))
    [comment] = user.json("comments", link_to("a"))["comments"]
    assert comment["text"] == link_to("b")
    user.run("comment", "launch", "#1", "Better", "--edit", comment["id"])
    assert user.json("comments", "launch", "a")["comments"][0]["text"] == "Better"

    user.run("archive", "launch", link_to("a"))
    assert "“a” is in the archive" in user.run("move", link, "#1", "done", status=2).stderr
    assert "“a” is in the archive" in user.run("show", link_to("a")).stderr


def test_watch_misses_no_event_from_before_it_began_or_while_it_was_away(user, own_server):
    board = own_server.new_board(todo=["a", "b"], done=[])
    since = board.snapshot()["seq"]
    board.do(ops.move("a", "done"))
    with user.start("watch", board.link(), "--json", "--since", since) as watch:

        def next_event():
            while (line := json.loads(watch.stdout.readline()))["type"] != "event":
                assert line["type"] != "gap"
            return line

        try:
            events = [next_event()]
            board.do(ops.move("a", "todo"))
            events.append(next_event())
            watch.send_signal(signal.SIGSTOP)
            own_server.kill()
            own_server.start()
            board.do(ops.move("b", "archive"))
            board.do({"kind": "delete", "items": ["b"]})
            watch.send_signal(signal.SIGCONT)
            board.do(ops.edit("a", done=True))
            events += [next_event() for _ in range(3)]
        finally:
            watch.kill()
    assert [event["seq"] for event in events] == list(range(since + 1, since + 6))
    logged = board.request("GET", f"/events?after={since}").json["events"]
    assert [event["text"] for event in events] == [event["text"] for event in logged]
    assert "no event 99" in user.run("watch", board.link(), "--since", 99, status=2).stderr


@pytest.mark.parametrize("failure", [BAD_GATEWAY, NO_SERVER, HANG_UP], ids=["502", "503", "cut"])
def test_commands_ride_out_a_short_gap_and_repeat_only_what_is_safe(user, server, board, failure):
    with Gateway(server) as gateway:
        link = board.link().replace(server.url, gateway.url)
        gateway.failure = failure
        for words in ["comments", link, "a"], ["move", link, "a", "done"], ["undo", link]:
            gateway.failures = 2
            user.run(*words)
        assert board.children("todo") == ["a", "b", "c"]
        gateway.failures = 1
        user.run(
            "new", f"{gateway.url}/#{ADMIN_KEY}", "Once", status=0 if failure == NO_SERVER else 4
        )


def test_a_timeout_outlasts_a_gateways_errors_and_a_restart(user, own_server):
    board = own_server.new_board(todo=["a"], done=[])
    with Gateway(own_server) as gateway:
        link = board.link().replace(own_server.url, gateway.url)
        gateway.failures = 100
        assert "502" in user.run("show", link, status=4).stderr
        for words in ["show", link], ["move", link, "a", "done"]:
            gateway.failures = 2
            user.run(*words, "--timeout", 20, "--header", "X-Pass: open sesame")
            assert "\r\nX-Pass: open sesame\r\n" in gateway.heads[-1]

    own_server.stop()
    assert "refused" in user.run("show", board.link(), "--timeout", 0.5, status=4).stderr.lower()
    with user.start("add", board.link(), "todo", "Late", "--timeout", 25) as waiting:
        own_server.start()
        assert waiting.wait() == 0
    assert titles(board, "todo") == ["Late"]


def test_a_proxy_carries_plain_requests_sockets_and_tls(user, server, board, link, tmp_path):
    with Gateway(server) as proxy:
        address = proxy.url.replace("//", "//ana:s%40fe@")
        user.run("show", link, "--proxy", address)
        user.run("move", link, "a", "done", LIFTBOARD_PROXY=address)
    assert [head.split()[0] for head in proxy.heads] == ["GET", "CONNECT"]
    assert proxy.heads[0].split()[1] == server.url + board.path
    assert all(base64.b64encode(b"ana:s@fe").decode() in head for head in proxy.heads)

    certificate, key = make_certificate(tmp_path)
    flags = "--tls-cert", certificate, "--tls-key", key
    with Server(tmp_path, *flags, ca_file=certificate) as secure, Gateway(secure) as proxy:
        board = secure.new_board(todo=["a"])
        words = "attach", board.link(), "a", certificate, "--proxy", proxy.url
        assert "certificate" in user.run(*words, status=4).stderr
        user.run(*words, "--ca-file", certificate, "--header", "X-Pass: secret")
        assert len(item(board, "a")["files"]) == 1
    assert all(head.startswith("CONNECT") and "secret" not in head for head in proxy.heads)


def test_a_card_moves_to_a_board_that_was_made_from_a_template(user, server, board, link):
    user.run("new", f"{server.url}/#{server.admin_key}", "Next", "--template", "kanban")
    user.run("comment", link, "a", "Carried over")
    [moved] = user.json("move", link, "#1", "Done", "--to-board", "next")["items"]
    assert [(card["id"], card["title"], card["list"]) for card in cards(user, "next")] == [
        (moved, "a", "Done")
    ]
    assert user.json("comments", "next", moved)["comments"][0]["text"] == "Carried over"
    assert board.children("archive") == ["a"]
    assert (
        "one of kanban"
        in user.run(
            "new", f"{server.url}/#{server.admin_key}", "X", "--template", "scrum", status=2
        ).stderr
    )
