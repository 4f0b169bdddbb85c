"""Ops over the socket and over HTTP. The rules themselves are in LiftboardCoreTests."""

from harness import ops


def test_two_people_drop_one_card_and_the_second_is_told(board):
    ana, ben = board.join("Ana"), board.join("Ben")
    assert ana.do(ops.move("a", "doing"))["status"] == "done"
    [refusal] = ben.do(ops.move("a", "done"))["refusals"]
    assert (refusal["item"], refusal["reason"]) == ("a", "moved")
    assert refusal["by"] == {"peer": ana.id, "name": "Ana"}
    assert ben.replica.children["doing"] == ["a"]

    assert ben.do(ops.move("a", "done"))["status"] == "done"
    ana.catch_up()
    assert ana.replica.children["done"] == ["x", "y", "a"]


def test_the_sender_has_the_event_before_the_result(board):
    ana = board.join()
    result = ana.do(ops.move("a", "done", after="x"), id="o1")
    [event] = next(message for message in ana.log if message["type"] == "events")["events"]
    assert event["changes"] == [{"place": ["a"], "in": "done", "after": "x"}]
    assert (event["op"], event["by"]["peer"], event["seq"]) == ("o1", ana.id, result["seq"])


def test_ops_need_not_wait_for_each_other(board):
    ana = board.join()
    names = [f"n{n}" for n in range(1500)]
    sent = [ana.submit(ops.drop([ops.new(name)], "doing")) for name in names]
    ana.result(sent[-1])
    assert list(ana.results) == sent
    assert board.children("doing") == names


def test_an_id_that_was_used_gets_its_first_result_over_either_route(board):
    ana = board.join()
    first = ana.do(ops.move("a", "done"), id="once")
    assert ana.do(ops.move("b", "done"), id="once") == first
    assert board.post(ops.move("c", "done"), id="once", client=ana.client).json == first
    assert board.children("done") == ["x", "y", "a"]

    assert board.post(ops.move("c", "done"), id="once").json["seq"] == first["seq"] + 1


def test_an_op_can_be_undone_after_a_restart(own_server):
    board = own_server.new_board(todo=["a", "b"], done=[])
    board.do(ops.move("a", "done"), id="o1", client="script")
    own_server.kill()
    own_server.start()
    assert ops.reasons(board.post({"kind": "undo", "op": "o1"}, client="other").json) == ["gone"]
    board.do({"kind": "undo", "op": "o1"}, client="script")
    assert board.children("todo") == ["a", "b"]


def test_http_tells_a_refusal_by_its_status(board):
    assert board.post(ops.move("nothing", "done")).status == 409
    partial = board.post(ops.drop([{"move": "a"}, {"move": "nothing"}], "done"))
    assert (partial.status, partial.json["status"]) == (200, "partial")
    viewed = board.post(ops.move("b", "done"), role="viewer")
    assert (viewed.status, ops.reasons(viewed.json)) == (403, ["readOnly"])
