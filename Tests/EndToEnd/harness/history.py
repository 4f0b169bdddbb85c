import sqlite3
from contextlib import closing
from datetime import UTC, datetime


def instant(seconds):
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def backdate(board, times):
    """Restarts the board's server with each event at `times[seq]`, in seconds since 1970."""
    board.server.stop()
    with closing(sqlite3.connect(board.server.data / "liftboard.sqlite")) as database, database:
        database.executemany(
            """UPDATE events SET summary = json_set(summary, '$.at', :at),
                event = iif(summary IS NULL, json_set(event, '$.at', :at), event)
            WHERE board = :board AND seq = :seq""",
            [{"at": instant(time), "board": board.id, "seq": seq} for seq, time in times.items()],
        )
    board.server.start()
