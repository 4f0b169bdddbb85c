import uuid

from harness import ops
from harness.peer import Peer


class Board:
    """One board of a running server, through its HTTP routes."""

    def __init__(self, server, id, keys):
        self.server = server
        self.id = id
        self.keys = keys
        self.path = f"/api/boards/{id}"

    def link(self, role="editor"):
        return f"{self.server.url}/b/{self.id}#{self.keys[role]}"

    @property
    def socket_url(self):
        return self.server.url.replace("http", "ws", 1) + self.path + "/socket"

    def request(self, method, path="", body=None, role="editor", headers=None):
        return self.server.request(method, self.path + path, body, self.keys.get(role), headers)

    def snapshot(self):
        reply = self.request("GET")
        assert reply.status == 200, reply.body
        # The board alone, as a welcome has it.
        return {name: value for name, value in reply.json.items() if name != "features"}

    def children(self, item):
        return self.snapshot()["children"].get(item, [])

    def post(self, op, role="editor", **envelope):
        body = {"type": "op", "id": uuid.uuid4().hex, **op, **envelope}
        return self.request("POST", "/ops", body, role)

    def do(self, op, **envelope):
        """Sends an op that must land whole, and returns its result."""
        reply = self.post(op, **envelope)
        assert reply.status == 200 and reply.json["status"] == "done", reply.body
        return reply.json

    def add(self, into, *items, **fields):
        for start in range(0, len(items), 1000):
            batch = [ops.new(item, **fields) for item in items[start : start + 1000]]
            self.do(ops.drop(batch, into))

    def join(self, name="Ana", role="editor", **options):
        return Peer(self, name, role, **options).connect()
