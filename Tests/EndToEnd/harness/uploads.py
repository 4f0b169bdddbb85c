from harness import ops

PNG = b"\x89PNG\r\n\x1a\n" + bytes(16)


def upload(board, item, content, into="todo", by=None, **promise):
    """Promises a file and sends it. Returns its entry in the card's `files`."""
    (by or board).do(ops.drop([ops.promise(item, len(content), **promise)], into))
    reply = board.request("PUT", f"/placeholders/{item}", content)
    assert reply.status == 200, reply.body
    items = board.snapshot()["items"]
    return items.get(item, items[into])["files"][-1]


def begin_upload(board, item, size, first_bytes):
    """Sends a `PUT` as far as `first_bytes`, and returns the open connection."""
    connection = board.server.connection()
    connection.putrequest("PUT", f"{board.path}/placeholders/{item}")
    connection.putheader("Authorization", f"Bearer {board.keys['editor']}")
    connection.putheader("Content-Length", size)
    connection.endheaders(first_bytes)
    return connection


def stored_files(server):
    return [*(server.data / "files").iterdir(), *(server.data / "incoming").iterdir()]
