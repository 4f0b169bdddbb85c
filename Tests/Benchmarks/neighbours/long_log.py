"""A board with a long log. It is built once for each size, and copied for each row."""

import json
import os
import shutil
from contextlib import ExitStack

from harness import ops
from harness.board import Board

from neighbours.sockets import Client

CARDS = 1000
# One client may send only 5,000 messages a second, and have 512 unanswered.
CLIENTS = 4
WINDOW = 500


def board_with_long_log(trial):
    """`old0` to `old2` were edited at the start of the log, and archived at its end."""
    events = trial.sized(500_000)
    saved = trial.cache / f"log-{events}"
    if not (saved / "board.json").exists():
        board = build(trial, events)
        trial.server.stop()
        shutil.copytree(trial.server.data, saved / "data", dirs_exist_ok=True)
        (saved / "board.json").write_text(json.dumps({"id": board.id, "keys": board.keys}))
    else:
        shutil.copytree(saved / "data", trial.server.data)
    # Otherwise the server's first sync would wait for the whole copy to reach the disk.
    os.sync()
    trial.server.start()
    return Board(trial.server, **json.loads((saved / "board.json").read_text()))


def build(trial, events):
    old = [f"old{number}" for number in range(3)]
    board = trial.board(todo=({}, {id: {} for id in old + [f"c{n}" for n in range(CARDS)]}))
    for card in old:
        board.do(ops.edit(card, description="Written long ago."))
    send_all(board, events, lambda number: ops.edit(f"c{number % CARDS}", title=str(number)))
    board.do(ops.drop([{"move": card} for card in old], "archive"))
    return board


def send_all(board, count, make_op):
    with ExitStack() as stack:
        clients = [
            stack.enter_context(Client(board.socket_url, board.keys["editor"]))
            for _ in range(CLIENTS)
        ]
        awaited = {}
        for turn, start in enumerate(range(0, count, WINDOW)):
            client = clients[turn % CLIENTS]
            if client in awaited:
                client.result(awaited[client])
            for number in range(start, min(start + WINDOW, count)):
                awaited[client] = client.submit(make_op(number))
        for client, id in awaited.items():
            client.result(id)
