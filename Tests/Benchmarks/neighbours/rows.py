"""Each row sets up a heavy board, and then does its work while the quiet board is measured."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from harness import ops
from websockets.exceptions import ConnectionClosed

from neighbours.long_log import board_with_long_log
from neighbours.sockets import TIMEOUT, SlowReaders, compact, open_socket

ROWS = {}
EMPTY = ({}, {})


def row(function):
    ROWS[function.__name__] = function
    return function


def cards(count, prefix="c", **fields):
    """A list with no settings, for `Trial.board`."""
    return {}, {f"{prefix}{number}": fields for number in range(count)}


def many_fields(trial):
    """An op of nearly 1 MB."""
    custom = {f"{number:03}": "" for number in range(1000)}
    return ops.drop([ops.new(f"n{n}", custom=custom) for n in range(trial.sized(110))], "todo")


@row
def no_key(trial):
    """A 1 MB op with 1,000 custom fields a card, sent before any hello."""
    board = trial.board(todo=EMPTY)
    message = compact({"type": "op", "id": "o", **many_fields(trial)})
    with trial.measuring(), open_socket(board.socket_url) as socket, suppress(ConnectionClosed):
        socket.send(message)
        socket.recv(TIMEOUT)


@row
def custom_fields(trial):
    """The same op from an editor."""
    client, op = trial.join(trial.board(todo=EMPTY)), many_fields(trial)
    with trial.measuring():
        client.do(op)


@row
def accepts(trial):
    """Hovering 1,000 cards over lists with 1,000 `accepts`."""
    count = trial.sized(1000)
    picky = ({"accepts": [f"type/n{number}" for number in range(count)]}, {})
    client = trial.join(trial.board(todo=cards(count), left=picky, right=picky))
    with trial.measuring():
        client.send({"type": "lift", "items": [f"c{number}" for number in range(count)]})
        client.hover("left")
        client.hover("right")


@row
def copies(trial):
    """1,000 copies of a 20,000-card list, nearly all refused."""
    count = trial.sized(20_000)
    client = trial.join(trial.board(big=cards(count, description="x" * 200)))
    items = [{"copy": "big", "as": f"n{number}"} for number in range(trial.sized(1000))]
    with trial.measuring():
        result = client.result(client.submit(ops.drop(items, "board")))
    trial.touches((len(items) - len(result["refusals"])) * (count + 1))


@row
def copy_hover(trial):
    """Edits while copies of five 20,000-card lists are held over the board."""
    lists = {f"big{n}": cards(trial.sized(20_000), f"l{n}c") for n in range(5)}
    client = trial.join(trial.board(**lists))
    with trial.measuring():
        client.send({"type": "lift", "items": list(lists)})
        client.hover("board", operation="copy")
        for number in range(50):
            client.do(ops.edit("l0c0", title=str(number)))


@row
def delete_cards(trial):
    """Deleting two cards for good after 500,000 events."""
    client = trial.join(board_with_long_log(trial))
    with trial.measuring():
        client.do({"kind": "delete", "items": ["old0", "old1"]})
        trial.await_erasure()


@row
def delete_board(trial):
    """Deleting a board after 500,000 events."""
    board = board_with_long_log(trial)
    board.snapshot()
    with trial.measuring():
        assert board.request("DELETE", role="owner").status < 300
        trial.await_erasure()


@row
def card_activity(trial):
    """The activity of a card that had two of 500,000 events."""
    board = board_with_long_log(trial)
    board.snapshot()
    with trial.measuring():
        reply = board.request("GET", "/activity?item=old2")
    assert len(reply.json["activity"]) == 2, reply.body


@row
def uncomment(trial):
    """Removing one comment on a board of 50,000 cards."""
    client = trial.join(trial.board(todo=cards(trial.sized(50_000), description="x" * 200)))

    def removal():
        seq = client.result(client.submit({"kind": "comment", "item": "c0", "text": "Hm"}))["seq"]
        return {"kind": "uncomment", "item": "c0", "comment": seq}

    first, second = removal(), removal()
    with trial.measuring():
        client.do(first)
        trial.await_erasure()
    with trial.counting_writes():
        client.do(second)
        trial.await_erasure()


@row
def slow_exports(trial):
    """16 slowly read exports of 100 MB."""
    board = trial.board(todo=EMPTY)
    size = trial.sized(25_000_000)
    for item in "p", "q", "r":
        board.do(ops.drop([ops.promise(item, size)], "todo"))
        assert board.request("PUT", f"/placeholders/{item}", os.urandom(size)).status == 200
    trial.restart()
    with trial.measuring(memory=True), SlowReaders(board) as readers:
        for _ in range(16):
            readers.export()
        readers.read(seconds=max(10 * trial.scale, 2))


@row
def slow_joiners(trial):
    """25 slow joiners of a board of 50,000 cards, which changes between them."""
    board = trial.board(todo=cards(trial.sized(50_000), description="x" * 250))
    trial.restart()
    client = trial.join(board)
    with trial.measuring(memory=True), SlowReaders(board) as readers:
        for number in range(25):
            client.do(ops.edit("c0", title=f"Before joiner {number}"))
            readers.join()
            readers.read(seconds=0.15)
        readers.read(seconds=1)


@row
def activity(trial):
    """Eight pages of activity at once, after eight copies of a 20,000-card list."""
    board = trial.board(big=cards(trial.sized(20_000)))
    for number in range(8):
        board.do(ops.drop([{"copy": "big", "as": f"n{number}"}], "board"))
    trial.restart()
    board.do(ops.edit("c0", title="Loaded"))
    with trial.measuring(memory=True), ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: board.request("GET", "/activity").status, range(8)))
    assert 200 in statuses and set(statuses) <= {200, 429, 503}, statuses


@row
def files(trial):
    """1,000 files on one card, or as many as it takes."""
    board = trial.board(todo=cards(1))
    client = trial.join(board)
    items = [f"p{number}" for number in range(trial.sized(1000))]
    with trial.measuring():
        result = client.result(client.submit(ops.drop([ops.promise(p, 4) for p in items], "c0")))
        taken = items[: len(items) - len(result["refusals"])]
        for item in taken:
            assert (
                board.request("PUT", f"/placeholders/{item}", item.ljust(4).encode()).status == 200
            )
    trial.figures.append(f"{len(taken):,} files")
    client.socket.close()
    trial.report_database_size()


@row
def placeholders(trial):
    """Edits while 20,000 placeholders are open."""
    client = trial.join(trial.board(todo=cards(1)))
    count = trial.sized(20_000)
    for start in range(0, count, 1000):
        numbers = range(start, min(start + 1000, count))
        client.do(ops.drop([ops.promise(f"p{number}", 4) for number in numbers], "todo"))
    with trial.measuring():
        for id in [client.submit(ops.edit("c0", title=str(number))) for number in range(100)]:
            client.result(id)


@row
def undo(trial):
    """Undos of two steps, and one of 1,000, on a board of 100,000 cards."""
    client = trial.join(trial.board(todo=cards(trial.sized(100_000)), done=EMPTY))

    def move_apart(count):
        """No two of the cards are side by side, so each is a step of the undo."""
        return client.do(ops.drop([{"move": f"c{n * 50}"} for n in range(count)], "done"))

    with trial.measuring():
        for steps in [2] * 10 + [trial.sized(1000)]:
            client.do({"kind": "undo", "op": move_apart(steps)})


@row
def csv_export(trial):
    """A CSV export of 10,000 cards, each with a field name of its own."""
    own = {f"c{n}": {"custom": {f"Field {n}": "x"}} for n in range(trial.sized(10_000))}
    board = trial.board(todo=({}, own))
    trial.restart()
    board.do(ops.edit("c0", title="Loaded"))
    size = 0
    with trial.measuring(memory=True), closing(trial.server.connection()) as connection:
        headers = {"Authorization": f"Bearer {board.keys['viewer']}"}
        connection.request("GET", f"{board.path}/export?format=csv", headers=headers)
        response = connection.getresponse()
        assert response.status == 200, response.read()
        while chunk := response.read(1 << 20):
            size += len(chunk)
    trial.figures.append(f"{size / 1e6:.0f} MB exported")
