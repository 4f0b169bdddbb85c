"""A server dies, freezes, leaves or loses its database. Every op lands once."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import ops
from harness.accounts import Account
from harness.cluster import frozen, through
from harness.command import liftboard
from harness.link import Link
from harness.mail import MailServer
from harness.metrics import metrics
from harness.receiver import ALLOW_LOOPBACK, Receiver
from harness.waiting import wait_until


def card(name):
    """An op that would be refused as `exists` if it were decided a second time."""
    return ops.drop([ops.new(name)], "todo")


@pytest.mark.parametrize(("end", "code"), [("kill", 1013), ("stop", 1001)])
def test_when_the_owner_goes_in_the_middle_of_traffic_its_clients_resume(cluster, end, code):
    a, b = cluster.add(), cluster.add()
    board = through(b, a.new_board(todo=[]))
    _, first_epoch = cluster.lease(board.id)
    ana = board.join()
    sent = [ana.submit(card(f"n{n}"), id=f"n{n}") for n in range(400)]
    ana.result(sent[0])
    getattr(a, end)()
    assert ana.close_code() == code
    if end == "stop":
        assert cluster.database.query("SELECT address FROM servers") == b.url

    ana.keep_connecting()
    assert "board" not in ana.welcome, "it resumes without a snapshot"
    for name in [name for name in sent if name not in ana.results]:
        ana.submit(card(name), id=name)
    assert {ana.result(name)["status"] for name in sent} == {"done"}
    assert board.children("todo") == sent
    ana.catch_up()
    address, epoch = cluster.lease(board.id)
    assert address == b.url and epoch > first_epoch
    assert metrics(b)["liftboard_takeovers_total"] == (end == "kill")


def test_a_frozen_owner_writes_nothing_and_answers_nothing_stale_when_it_wakes(cluster):
    a, b = cluster.add(), cluster.add()
    board = a.new_board(todo=["x"], done=[])
    ana, ben = board.join("Ana"), through(b, board).join("Ben")
    ana.until(lambda: ben.id in ana.presence["peers"])
    with ThreadPoolExecutor() as pool:
        with frozen(a):
            ana.submit(card("late"), id="late")
            ana.send(type="lift", items=["x"])
            assert through(b, board).post(card("unsure")).status == 503
            assert ben.close_code() == 1013
            through(b, board).do(ops.move("x", "done"))
            asked_of_the_sleeper = pool.submit(board.request, "GET")
        heard = len(ana.log)
        assert ana.close_code() == 1013 and ana.log[heard:] == []
        reply = asked_of_the_sleeper.result()
    assert reply.status == 503 or reply.json["children"]["done"] == ["x"]

    cluster.wait_until_whole()
    assert board.children("todo") == []
    assert ana.connect().do(card("late"), id="late")["status"] == "done"
    assert (cluster.owner(board.id), metrics(a)["liftboard_lease_lapses_total"]) == (b, 1)


def test_the_database_refuses_a_write_whose_lease_has_moved(cluster):
    a = cluster.add()
    board = a.new_board(todo=[])
    ana = board.join()
    cluster.database.query("UPDATE leases SET epoch = DEFAULT")
    ana.submit(card("fenced"), id="fenced")
    assert ana.close_code() == 1013
    assert board.children("todo") == []
    assert ana.connect().do(card("fenced"), id="fenced")["status"] == "done"


def test_a_server_that_is_cut_off_from_the_database_stops_serving_until_it_is_back(cluster):
    with Link(cluster.database.postgres.port) as link:
        a = cluster.add(url=f"{cluster.database.url_at(link.port)}?sslmode=disable")
        b = cluster.add()
        own, other = a.new_board(todo=[]), through(a, b.new_board(todo=[]))
        ana, ben = own.join("Ana"), other.join("Ben")
        with link.cut():
            ana.submit(card("kept"), id="kept")
            assert own.request("GET").status == 503
            assert (ana.close_code(), ben.close_code()) == (1013, 1013)
            assert [a.request("GET", path).status for path in ("/healthz", "/")] == [503, 200]
            wait_until(lambda: through(b, own).post(card("meanwhile"), id="m").status == 200)
        cluster.wait_until_whole()
        assert ana.connect().do(card("kept"), id="kept")["status"] == "done"
        assert own.children("todo") == ["meanwhile", "kept"]
        ben.connect()
        a.stop()


def test_a_server_that_starts_again_on_its_port_does_not_wait_for_its_old_leases(cluster):
    a = cluster.add()
    a.new_board()
    a.kill()
    cluster.database.query("UPDATE servers SET expires = now() + INTERVAL '1 hour'")
    a.start()
    assert cluster.database.query("SELECT count(*) FROM servers") == "1"


def test_queued_work_is_done_once_and_goes_on_when_its_server_dies(cluster):
    with MailServer() as smtp, Receiver() as receiver:
        mail = "--smtp-url", smtp.url, "--mail-from", "boards@example.org", "--mail-delay", 0
        flags = *mail, *ALLOW_LOOPBACK, "--placeholder-timeout", 3
        a = cluster.add(*flags)
        assert cluster.owner("$mail") is a
        b, c = cluster.add(*flags), cluster.add(*flags)
        board = a.new_board(todo=["x", "y"])
        Account(b, "ben", email="ben@example.org").add_to(board)
        receiver.subscribe(through(c, board))
        first = board.do({"kind": "comment", "item": "x", "text": "@ben first"})["seq"]
        assert "first" in smtp.next().get_body(["plain"]).get_content()
        wait_until(lambda: cluster.database.query("SELECT cursor FROM webhooks") == str(first))
        wait_until(lambda: cluster.database.query("SELECT count(*) FROM mail_queue") == "0")

        receiver.status = 500
        board.do(ops.drop([ops.promise("p", 5)], "todo"))
        receiver.wait_for(2)
        a.kill()
        receiver.status = 200
        # Nobody opens the board, and yet its placeholder expires and its webhook hears of that.
        wait_until(lambda: len(receiver.taken_seqs) == 3, "the webhook")
        through(b, board).do({"kind": "comment", "item": "y", "text": "@ben second"})
        assert "second" in smtp.next().get_body(["plain"]).get_content()
        wait_until(lambda: len(receiver.taken_seqs) >= 4, "the webhook")
        assert (receiver.taken_seqs, smtp.messages) == (list(range(first, first + 4)), [])


def test_a_repeat_makes_one_copy_however_many_servers_see_that_it_is_due(cluster):
    a, *_ = [cluster.add() for _ in range(3)]
    board = a.new_board(todo=["x"], doing=[])
    daily = {"rule": "FREQ=DAILY", "start": "2020-01-01T09:00", "zone": "UTC", "in": "doing"}
    board.do(ops.edit("x", repeat=daily))
    wait_until(lambda: cluster.database.query("SELECT due > since FROM timers") == "t")
    a.stop()
    cluster.database.query("UPDATE timers SET since = since - 86400, due = 0")
    wait_until(lambda: cluster.database.query("SELECT due > 0 FROM timers") == "t")
    assert len(through(cluster.servers[1], board).children("doing")) == 1


def test_simulated_users_converge_while_the_owner_is_replaced(cluster):
    a, b = cluster.add(), cluster.add()
    board = through(b, a.new_board())
    with ThreadPoolExecutor() as pool:
        run = pool.submit(liftboard, "load", board.link(), "--json", "--users", 8, "--seconds", 10)
        wait_until(lambda: metrics(a)["liftboard_events_total"] > 10, "the users to work")
        a.stop()
        report = json.loads(run.result().stdout)
    assert report["problems"] == [] and report["totals"]["reconnects"] >= 8
