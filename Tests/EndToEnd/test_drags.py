"""Live drags and the server's proposals."""

import pytest
from harness import ops


@pytest.fixture
def ana(board):
    return board.join("Ana")


@pytest.fixture
def ben(board, ana):
    return board.join("Ben", "viewer")


def proposal(watcher, dragger, operation):
    def found():
        drag = watcher.drag_of(dragger)
        return drag and drag["proposal"]["operation"] == operation and drag

    return watcher.until(found)


def test_everyone_sees_a_lift_its_aim_and_its_end(board, ana, ben):
    ana.send(type="lift", items=["a"])
    assert proposal(ben, ana, "cancel")["to"] is None
    ana.send(type="lift", items=["b", "a"])
    ana.send(type="hover", to={"in": "done", "after": "x"}, at=["x", 420, 80])
    for watcher in ana, ben, board.join("Late"):
        assert proposal(watcher, ana, "move") == {
            "items": ["a", "b"],
            "to": {"in": "done", "after": "x"},
            "proposal": {"operation": "move", "intent": "insertAt", "refusals": []},
        }
        assert watcher.presence["pointers"] == {ana.id: ["x", 420, 80]}

    ana.send(type="release")
    ben.until(lambda: not ben.drag_of(ana))
    assert ben.presence["pointers"] == {}


def test_a_proposal_is_made_again_when_the_board_changes(board, ana, ben):
    ana.send(type="lift", items=["a"], base=ana.replica.seq)
    ana.send(type="hover", to={"in": "done"})
    proposal(ben, ana, "move")
    board.do(ops.move("a", "doing"), name="Cy")
    [refusal] = proposal(ben, ana, "forbidden")["proposal"]["refusals"]
    assert (refusal["reason"], refusal["by"]["name"]) == ("moved", "Cy")
    ana.send(type="hover", to={"in": "done"}, operation="copy")
    proposal(ben, ana, "copy")


def test_a_change_of_the_board_reaches_more_drags_than_one_tick_renews(own_server):
    board = own_server.new_board(todo=["a"], done=[])
    hands = [board.join(f"Hand {number}") for number in range(70)]
    for hand in hands:
        hand.send(type="lift", items=["a"])
        hand.send(type="hover", to={"in": "done"})
    watcher = board.join("Ben", "viewer")
    for hand in hands:
        proposal(watcher, hand, "move")
    board.do(ops.edit("done", locked=True))
    for hand in hands:
        proposal(watcher, hand, "forbidden")


def test_content_from_outside_is_a_copy_if_the_list_accepts_it(board, ana, ben):
    board.do(ops.edit("doing", accepts=["text/*"]))
    ana.send(type="lift", outside=[{"mediaType": "image/png"}])
    ana.send(type="hover", to={"in": "done"})
    assert proposal(ben, ana, "copy")["outside"] == [{"mediaType": "image/png"}]
    ana.send(type="hover", to={"in": "doing"})
    assert ops.reasons(proposal(ben, ana, "forbidden")["proposal"]) == ["unaccepted"]


def test_nobody_sees_a_drag_end_before_its_drop_lands(ana, ben):
    for into in ["doing", "done"] * 10:
        ana.send(type="lift", items=["a"])
        ben.until(lambda: ben.drag_of(ana))
        ana.submit(ops.move("a", into))
        ana.send(type="release")
        ben.until(lambda: not ben.drag_of(ana))
        assert "a" in ben.replica.children[into]


def test_a_drag_ends_with_its_connection(ana, ben):
    ana.send(type="lift", items=["a"])
    ben.until(lambda: ben.drag_of(ana))
    ana.close()
    ben.until(lambda: not ben.drag_of(ana))


def test_a_viewer_cannot_lift_and_a_hover_outside_a_drag_is_ignored(ana, ben):
    ben.send(type="lift", items=["a"])
    assert ben.next("error")["code"] == "readOnly"
    ana.send(type="hover", to={"in": "done"}, at=["x", 1, 1])
    ana.do(ops.edit("a", done=True))
    ben.catch_up()
    assert ben.presence["drags"] == ben.presence["pointers"] == {}
