"""Ways to set up and look at a board that the tests of this folder share."""

from harness import ops
from harness.waiting import wait_until


def item(board, id):
    return board.snapshot()["items"].get(id, {})


def titles(board, container):
    snapshot = board.snapshot()
    return [snapshot["items"][id]["title"] for id in snapshot["children"].get(container, [])]


def id_of(board, title):
    return next(id for id, item in board.snapshot()["items"].items() if item["title"] == title)


def comes_to_have(board, id, **fields):
    """Waits for the server to have these fields on the item. None stands for absent."""
    wait_until(
        lambda: all(item(board, id).get(name) == value for name, value in fields.items()),
        f"{id} to have {fields}",
    )


def add_card(board, into, id, **fields):
    board.do(ops.drop([ops.new(id, **fields)], into))


def add_roster(board):
    board.do(ops.drop([ops.new("urgent", "label", color="red")], "$labels"))
    people = [ops.new("zoe", "person", title="Zoë"), ops.new("ben", "person", title="Ben")]
    board.do(ops.drop(people, "$people"))
