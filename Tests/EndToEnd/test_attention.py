"""What a client is sent once it has said what it can show, and pointers outside drags."""

import os
from contextlib import ExitStack, closing

import pytest
from harness import ops
from harness.metrics import metrics
from harness.peer import Peer


@pytest.fixture
def join():
    with ExitStack() as stack:
        yield lambda *who, **how: stack.enter_context(closing(Peer(*who, **how).connect()))


def settle(peer):
    """Returns once the server has read all that the peer has sent."""
    peer.send(type="ping")
    peer.next("pong")


def test_a_client_gets_32_hands_its_lists_first_and_always_its_own_business(server, join):
    left, right = [f"l{n}" for n in range(36)], ["r0", "r1"]
    board = server.new_board(left=left, right=right)
    assert "attention" in board.request("GET").json["features"]
    ana = join(board, "Ana", attention={"visible": True, "lists": ["left"]})
    old = join(board, "Old")
    hands = {card: join(board, card) for card in left + right}
    for card, peer in hands.items():
        peer.send(type="lift", items=[card])
    old.until(lambda: len(old.presence["drags"]) == 38)
    ana.until(lambda: ana.crowd == {"peers": 40, "drags": 38})
    assert len(ana.presence["drags"]) == 32
    assert not ana.drag_of(hands["r0"])
    assert all("crowd" not in message for message in old.log)

    before = set(ana.presence["drags"])
    ana.send(type="attention", visible=True, lists=["right"])
    ana.until(lambda: ana.drag_of(hands["r0"]) and ana.drag_of(hands["r1"]))
    assert len(before & set(ana.presence["drags"])) == 30

    rival, leader = [card for card in left if not ana.drag_of(hands[card])][:2]
    ana.send(type="attention", visible=True, lists=["right"], follow=hands[leader].id)
    ana.send(type="lift", items=[rival])
    ana.until(lambda: all(map(ana.drag_of, (ana, hands[rival], hands[leader]))))
    assert len(ana.presence["drags"]) == 35


def test_a_hidden_client_gets_every_event_and_no_presence_until_it_is_back(board, join):
    ana = join(board, "Ana", attention={"visible": True})
    ben = join(board, "Ben")
    ana.until(lambda: ben.id in ana.presence["peers"])
    ana.send(type="attention", visible=False)
    settle(ana)
    seen = len(ana.log)
    ben.do(ops.move("a", "done"))
    ben.send(type="lift", items=["b"])
    ben.until(lambda: ben.drag_of(ben))
    board.do(ops.move("c", "done"))
    ana.catch_up()
    assert {message["type"] for message in ana.log[seen:]} == {"events"}
    ana.send(type="attention", visible=True)
    assert ana.until(lambda: ana.drag_of(ben))["items"] == ["b"]


def test_a_large_board_spreads_over_the_loops_and_sends_each_100_peers(board, join):
    crowd = [join(board, f"P{n}", attention={"visible": n % 3 > 0}) for n in range(1, 262)]
    assert (
        len(os.sched_getaffinity(0)) == 1 or metrics(board.server)["liftboard_relayed_clients"] > 0
    )
    late = [join(board, name, attention={"visible": True}) for name in ("Ana", "Ben", "Cy")]
    for peer, card in zip(late, "abc", strict=True):
        assert peer.id in peer.presence["peers"]
        assert 96 <= len(peer.presence["peers"]) <= 100
        assert peer.do(ops.edit(card, description="long " * 40_000))["status"] == "done"
    ana, ben, cy = late
    ana.send(type="status", status={"invites": 1})
    ben.send(type="status", status={"follows": cy.id})
    cy.until(lambda: {ana.id, ben.id} <= set(cy.presence["statuses"]))
    for peer in late + crowd[::20] + crowd[-4:]:
        peer.catch_up()
    ben.close()
    cy.until(lambda: cy.crowd["peers"] == 263 and ben.id not in cy.presence["peers"])


def test_a_viewer_points_and_has_a_status_but_cannot_claim_to_type(board, join):
    vi, ben = join(board, "Vi", "viewer"), join(board, "Ben")
    for x in range(50):
        vi.send(type="point", at=["a", x, 80], anchor=["day:2027-03-05", 1, 2])
    vi.send(type="status", status={"open": "a", "typing": "a"})
    ben.until(lambda: ben.presence["pointers"].get(vi.id) == ["a", 49, 80])
    assert ben.presence["anchors"][vi.id] == ["day:2027-03-05", 1, 2]
    assert ben.until(lambda: ben.presence["statuses"].get(vi.id)) == {"open": "a"}
    vi.send(type="point", at=None)
    ben.until(lambda: not ben.presence["pointers"] and not ben.presence["anchors"])
    vi.send(type="status", status={"open": "x" * 3000})
    assert "2048 bytes" in vi.next("error")["message"]
