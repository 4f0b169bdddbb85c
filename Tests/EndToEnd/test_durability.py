"""Nothing that was answered is lost, and nothing that is sent again happens twice."""

import os
import random
import resource
import socket

import pytest
from harness import ops
from harness.command import liftboard
from harness.uploads import begin_upload, stored_files
from harness.waiting import wait_until

KILLS = int(os.environ.get("LIFTBOARD_KILLS", "5"))


def card(name):
    """An op that would be refused as `exists` if it were decided a second time."""
    return ops.drop([ops.new(name)], "todo")


def test_kill_9_in_the_middle_of_traffic(own_server):
    board = own_server.new_board(todo=[])
    peers = [board.join(name) for name in ("ana", "ben", "cy")]
    sent = {peer: [] for peer in peers}
    chance = random.Random(1)
    resent = 0
    for _ in range(KILLS):
        for _ in range(40):
            for peer in peers:
                name = f"{peer.name}{len(sent[peer])}"
                sent[peer].append(peer.submit(card(name), id=name))
        peers[0].result(chance.choice(sent[peers[0]][-40:]))
        own_server.kill()
        for peer in peers:
            if chance.random() < 0.5:
                peer.close_code()
        answered = {name for peer in peers for name in peer.results}

        own_server.start()
        assert answered <= set(board.children("todo"))
        for peer in peers:
            peer.connect()
            for name in sent[peer]:
                if name not in peer.results:
                    resent += 1
                    peer.submit(card(name), id=name)

    for peer in peers:
        peer.result(sent[peer][-1])
    for peer in peers:
        peer.catch_up()
        assert {result["status"] for result in peer.results.values()} == {"done"}
        assert [name for name in board.children("todo") if name in peer.results] == sent[peer]
    assert resent > 0
    assert liftboard("check", *own_server.places).returncode == 0


def test_sigterm_answers_what_it_stored_and_closes_with_1001(own_server):
    board = own_server.new_board(todo=[])
    ana = board.join()
    sent = [ana.submit(card(f"n{n}"), id=f"n{n}") for n in range(400)]
    ana.result(sent[0])
    own_server.stop()
    assert ana.close_code() == 1001
    own_server.start()
    assert board.children("todo") == list(ana.results)


@pytest.mark.sqlite
def test_on_a_full_disk_reads_and_drags_go_on_and_writing_resumes(own_server):
    board = own_server.new_board(todo=["a"], done=[])
    ana, ben = board.join("Ana"), board.join("Ben")
    ben.do(ops.drop([ops.promise("p", 20_000)], "todo"))
    before = board.snapshot()
    # No file of the process can grow past this, which SQLite and uploads meet as a full disk.
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (8192, unlimited))

    reply = board.post(ops.move("a", "done"))
    assert (reply.status, reply.json["code"]) == (503, "notStored")
    assert begin_upload(board, "p", 20_000, bytes(20_000)).getresponse().status == 503
    ana.submit(ops.move("a", "done"), id="kept")
    assert ana.close_code() == 1013
    ana.connect().send(type="lift", items=["a"])
    ben.until(lambda: ben.drag_of(ana))
    assert board.snapshot() == before
    assert "could not store" in own_server.output
    wait_until(lambda: stored_files(own_server) == [])

    resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert ana.do(ops.move("a", "done"), id="kept")["seq"] == before["seq"] + 1
    assert board.request("PUT", "/placeholders/p", bytes(20_000)).status == 200
    ben.catch_up()


def test_with_no_descriptors_left_those_who_are_there_go_on(own_server):
    board = own_server.new_board(todo=["a"], done=[])
    ana = board.join()
    pid = own_server.process.pid
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (64, 64))
    crowd = [socket.create_connection((own_server.host, own_server.port)) for _ in range(100)]
    wait_until(lambda: len(os.listdir(f"/proc/{pid}/fd")) == 64)
    assert ana.do(ops.move("a", "done"))["status"] == "done"
    for connection in crowd:
        connection.close()
    board.join().catch_up()


def test_a_flood_of_messages_is_answered_in_full_while_others_go_on(board):
    flooder, ana = board.join("Flooder"), board.join("Ana")
    flooder.send(type="lift", items=["b"])
    for x in range(8000):
        flooder.send(type="hover", to={"in": "done"}, at=["x", x % 1000, 0])
    last = flooder.submit(ops.move("b", "done"))
    assert ana.do(ops.move("a", "doing"))["status"] == "done"
    assert flooder.result(last)["status"] == "done"
