import json
import uuid

from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from harness.replica import Replica
from harness.waiting import PATIENCE, wait_until


def open_socket(board, **options):
    defaults = {"ssl": board.server.tls, "max_size": None, "max_queue": None, "proxy": None}
    return connect(board.socket_url, open_timeout=PATIENCE, legacy=True, **(defaults | options))


class Peer:
    """A person on a board, over Python's `websockets`. Messages are taken in only while a
    method waits, so the replica shows what a client that is that far behind would show."""

    def __init__(self, board, name, role="editor", client=None, attention=None, **socket_options):
        self.board = board
        self.name = name
        self.role = role
        self.client = client or uuid.uuid4().hex
        self.attention = attention
        self.socket_options = socket_options
        self.replica = None
        self.history = None
        self.results = {}

    def connect(self):
        """Joins, resuming if there is a replica, and waits for the first full presence."""
        self.socket = open_socket(self.board, **self.socket_options)
        self.log = []
        maps = "peers", "drags", "pointers", "progress", "anchors", "statuses"
        self.presence, self.crowd = {name: {} for name in maps}, None
        hello = {"protocol": 1, "key": self.board.keys[self.role], "client": self.client}
        if self.replica:
            hello["since"] = {"history": self.history, "seq": self.replica.seq}
        if self.attention:
            hello["attention"] = self.attention
        self.send(type="hello", name=self.name, **hello)
        self.next("presence" if not self.attention or self.attention["visible"] else "welcome")
        return self

    def keep_connecting(self):
        """As a real client does while it is answered 503."""

        def attempt():
            try:
                return self.connect()
            except InvalidStatus as refusal:
                assert refusal.response.status_code == 503

        return wait_until(attempt, "the board to be served")

    def close(self):
        self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.log.append(message)
        if message["type"] == "welcome":
            self.welcome, self.id, self.history = message, message["peer"], message["history"]
            if "board" in message:
                self.replica = Replica(message["board"])
        elif message["type"] == "events":
            for event in message["events"]:
                self.replica.apply(event)
        elif message["type"] == "result":
            self.results[message["id"]] = message
        elif message["type"] == "presence":
            self.crowd = message.get("crowd", self.crowd)
            for name, entries in self.presence.items():
                merged = entries | message.get(name, {})
                self.presence[name] = {k: v for k, v in merged.items() if v is not None}
        return message

    def next(self, type):
        while (message := self.receive())["type"] != type:
            pass
        return message

    def until(self, condition):
        while not (value := condition()):
            self.receive()
        return value

    def catch_up(self):
        """Reads up to the server's present, and checks that the replica equals it."""
        snapshot = self.board.snapshot()
        self.until(lambda: self.replica.seq >= snapshot["seq"])
        assert self.replica.snapshot() == snapshot

    def submit(self, op, id=None):
        """Sends an op based on what this peer is showing, and returns its id."""
        id = id or uuid.uuid4().hex
        self.results.pop(id, None)
        self.send(**{"type": "op", "id": id, "base": self.replica.seq, **op})
        return id

    def result(self, id):
        return self.until(lambda: self.results.get(id))

    def do(self, op, id=None):
        return self.result(self.submit(op, id))

    def drag_of(self, other):
        return self.presence["drags"].get(other.id)

    def close_code(self):
        """Reads until the server closes, and returns its code."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
