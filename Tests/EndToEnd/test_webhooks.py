"""Webhooks, against receivers on loopback. `AddressPolicyTests` has the other addresses."""

import pytest
from harness import ops
from harness.accounts import Account
from harness.receiver import ALLOW_LOOPBACK, Receiver
from harness.server import Server
from harness.waiting import wait_until
from standardwebhooks import Webhook


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, *ALLOW_LOOPBACK) as running:
        yield running


def webhooks(board):
    return board.request("GET", "/webhooks", role="owner").json["webhooks"]


def test_events_arrive_signed_and_in_order_through_failures_and_kills(server, board):
    with Receiver() as receiver, Receiver() as stuck:
        stuck.is_answering.clear()
        stuck.subscribe(board)
        secret = receiver.subscribe(board)["secret"]
        first = board.do(ops.move("a", "done"))["seq"]
        receiver.wait_for(1)
        assert "webhooks" in board.request("GET").json["features"]

        # It is killed while the receiver is failing, and then while a post is under way.
        receiver.status = 503
        board.do(ops.edit("b", title="Grüße"))
        board.do({"kind": "comment", "item": "b", "text": "Hm"})
        receiver.wait_for(3)
        server.kill()
        receiver.is_answering.clear()
        receiver.status, count = 200, len(receiver.posts)
        server.start()
        receiver.wait_for(count + 1)
        server.kill()
        receiver.is_answering.set()
        server.start()
        last = board.do(ops.move("c", "archive"))["seq"]
        wait_until(lambda: last in receiver.taken_seqs)

        assert receiver.taken_seqs == [first, first + 1, first + 1, first + 2, last]
        log = board.request("GET", f"/events?after={first - 1}").json["events"]
        ids = {}
        for post in receiver.posts:
            message = Webhook(secret).verify(post.body, post.headers)
            event = message["data"]["event"]
            assert event.items() <= log[event["seq"] - first].items()
            assert (message["type"], message["timestamp"]) == ("board.event", event["at"])
            assert message["data"]["board"] == board.id
            assert ids.setdefault(post.headers["webhook-id"], event["seq"]) == event["seq"]
        assert len(ids) == 4
        assert {post.json["data"]["event"]["seq"] for post in stuck.posts} == {first}
        assert secret not in server.output


def test_an_owner_picks_kinds_reads_errors_skips_an_event_and_sends_a_test(server, board):
    board.do(ops.edit("done", onEnter={"fields": {"done": True}}))
    with Receiver(status=500) as receiver:
        made = receiver.subscribe(board, kinds=["completed", "commented"])
        path = f"/webhooks/{made['id']}"
        board.do(ops.move("a", "doing"))
        refused = board.do({"kind": "comment", "item": "b", "text": "Zanzibar"})["seq"]
        completed = board.do(ops.move("a", "done"))["seq"]
        [delivery, *_] = wait_until(lambda: webhooks(board)[0]["deliveries"])
        assert (delivery["seq"], delivery["status"]) == (refused, 500)
        assert delivery["error"] == "The receiver answered 500."
        assert webhooks(board)[0]["waiting"] == 2

        # What is deleted for good is not sent again.
        board.do({"kind": "uncomment", "item": "b", "comment": refused})
        wait_until(lambda: b"Zanzibar" not in receiver.posts[-1].body)

        assert board.request("PATCH", path, {"after": refused}, "owner").status == 200
        wait_until(lambda: receiver.posts[-1].json["data"]["event"]["seq"] == completed)
        receiver.status = 200
        assert board.request("POST", f"{path}/test", role="owner").json["error"] is None
        wait_until(lambda: webhooks(board)[0]["waiting"] == 0)
        assert receiver.taken_seqs == [completed]
        messages = [Webhook(made["secret"]).verify(p.body, p.headers) for p in receiver.posts]
        assert [message["type"] for message in messages].count("webhook.test") == 1

        wrong = board.request("PATCH", path, {"kinds": ["movd"]}, "owner")
        assert wrong.status == 400 and "`kinds` must be" in wrong.json["message"]
        assert board.request("DELETE", path, role="owner").status == 200
        assert webhooks(board) == []


def test_a_chat_gets_a_sentence_that_mentions_nobody(board):
    with Receiver() as chat:
        chat.subscribe(board, format="chat")
        board.do(ops.drop([ops.new("n", title="@here <!channel> [a](b)")], "todo"), name="Ana")
        [post] = chat.wait_for(1)
    assert post.json["text"] == (
        "Launch: Ana added “@\u200bhere &lt;!channel&gt; [a]\u200b(b)” to “todo” "
        f"{board.server.url}/b/{board.id}?card=n"
    )
    assert "“@\u200bhere \\<!channel\\> \\[a]\u200b(b)”" in post.json["content"]
    assert post.json["allowed_mentions"] == {"parse": []}


def test_loopback_is_refused_by_number_at_once_and_by_name_when_it_is_resolved(own_server):
    board = own_server.new_board()
    with Receiver() as receiver:
        for host in "127.0.0.1", "0x7f.1", "2130706433", "[::ffff:127.0.0.1]":
            url = f"http://{host}:{receiver.port}/"
            reply = board.request("POST", "/webhooks", {"url": url}, "owner")
            assert reply.status == 400 and "--allow-outgoing" in reply.json["message"], host
        made = receiver.subscribe(board, url=f"http://localhost:{receiver.port}/")
        outcome = board.request("POST", f"/webhooks/{made['id']}/test", role="owner").json
        assert outcome["status"] is None and "not public" in outcome["error"]
        assert receiver.posts == []


def test_no_proxy_is_used_and_no_redirect_followed(tmp_path, monkeypatch):
    with Receiver() as other, Receiver(307, {"Location": other.url}) as receiver:
        monkeypatch.setenv("http_proxy", other.url)
        monkeypatch.setenv("no_proxy", "")
        with Server(tmp_path, *ALLOW_LOOPBACK) as server:
            board = server.new_board()
            path = f"/webhooks/{receiver.subscribe(board)['id']}/test"
            assert "redirects" in board.request("POST", path, role="owner").json["error"]
        assert (len(receiver.posts), other.posts) == (1, [])


def test_webhooks_and_feeds_end_with_the_access_of_whoever_made_them(server, board):
    removed, demoted, disabled, deleted, staying = people = [
        Account(server, name) for name in ("removed", "demoted", "disabled", "deleted", "staying")
    ]
    link = board.request("POST", "/links", {"name": "L", "role": "owner"}, "owner").json
    board.keys |= {"link": link["key"]} | {person.handle: person.token for person in people}
    for person in people:
        person.add_to(board, "owner")
    with Receiver() as ended, Receiver() as kept:
        feeds = {}
        for role in "owner", "link", *(person.handle for person in people):
            (kept if role == "staying" else ended).subscribe(board, role)
            feeds[role] = board.request("POST", "/feeds", role=role).json["url"]
        board.request("DELETE", f"/members/{removed.id}", role="owner")
        demoted.add_to(board, "editor")
        disabled.change(disabled=True)
        server.request("DELETE", deleted.path, key=server.admin_key)
        board.request("DELETE", f"/links/{link['id']}", role="owner")
        board.keys["owner"] = board.request("POST", "/keys/owner", role="owner").json["key"]
        # Getting access back does not bring them back.
        removed.add_to(board, "owner")
        disabled.change(disabled=False)
        server.kill()
        server.start()

        seq = board.do(ops.move("a", "done"))["seq"]
        wait_until(lambda: seq in kept.taken_seqs)
        assert seq not in ended.taken_seqs
    assert [webhook["madeBy"] for webhook in webhooks(board)] == [staying.name]
    statuses = {
        who: server.request("GET", url[len(server.url) :]).status for who, url in feeds.items()
    }
    assert statuses == dict.fromkeys(feeds, 404) | {"demoted": 200, "staying": 200}
    record = board.request("GET", "/audit", role="owner").json["entries"]
    assert [entry["action"] for entry in record].count("webhookEnded") == 6
